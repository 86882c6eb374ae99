package spec

import (
	"sort"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// chapter is a Markdown heading with the blocks under it, up to the next heading.
type chapter struct {
	level   int // 0 for what stands before the first heading
	heading line
	blocks  []block
}

// block is a list item, a line of a paragraph, or a fenced block of code.
type block struct {
	line
	isItem, isCode bool
}

// chapters cuts the Markdown that starts at an offset of the file. Comments and block quotes are left out.
func chapters(lines []line, source string, start int) []chapter {
	// goldmark takes no lone CR for a line ending, nor a non-breaking space for a space. These swaps keep every offset.
	body := []byte(strings.ReplaceAll(source[start:], "\u00a0", "  "))
	for i, c := range body {
		if c == '\r' && (i+1 == len(body) || body[i+1] != '\n') {
			body[i] = '\n'
		}
	}
	cutter := markdownCutter{lines: lines, source: source, start: start, chapters: []chapter{{}}}
	cutter.cut(parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...)).Parse(text.NewReader(body)))
	return cutter.chapters
}

type markdownCutter struct {
	lines    []line
	source   string
	start    int
	chapters []chapter
}

func (c *markdownCutter) cut(node ast.Node) {
	switch node := node.(type) {
	case *ast.Blockquote:
	case *ast.Heading:
		c.cutHeading(node)
	case *ast.FencedCodeBlock:
		if lines := c.linesOf(node); len(lines) > 0 {
			lines[0].text = joinLines(lines, "")
			c.add(block{line: lines[0], isCode: true})
		}
	case *ast.HTMLBlock:
		if node.HTMLBlockType != ast.HTMLBlockType2 { // a comment
			c.cutText(node)
		}
	case *ast.Paragraph, *ast.TextBlock, *ast.CodeBlock:
		c.cutText(node)
	default:
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			c.cut(child)
		}
	}
}

// cutHeading takes a step that only a rule under it has made a heading for the step that it is.
func (c *markdownCutter) cutHeading(node *ast.Heading) {
	lines := c.linesOf(node)
	if len(lines) == 0 {
		return
	}
	underlined := !strings.HasPrefix(trim(c.lines[lines[0].pos.Line-1].text), "#")
	if underlined && node.Level == 2 && sectionNamed(headingText(lines[0])) == noSection && (len(lines) > 1 || readable(lines[0].text)) {
		c.cutText(node)
		return
	}
	c.chapters = append(c.chapters, chapter{level: node.Level, heading: lines[0].reworded(headingText(lines[0]))})
}

func headingText(l line) string { return strings.Trim(trim(l.text), "*_:") }

// cutText makes a block of each line, but joins the lines over which a list item is wrapped.
func (c *markdownCutter) cutText(node ast.Node) {
	_, isItem := node.Parent().(*ast.ListItem)
	lines := c.linesOf(node)
	for i := 0; i < len(lines); i++ {
		l := lines[i].from(0)
		if body, used := continuation(l.text, lines[i+1:]); used > 0 {
			l.attach(body)
			i += used
		}
		for isItem && i+1 < len(lines) && c.wraps(l, lines[i+1].from(0)) {
			i++
			l = l.reworded(l.text + " " + trim(lines[i].text))
		}
		if l = withoutHTMLComments(l); l.text != "" {
			c.add(block{line: l, isItem: isItem})
		}
	}
}

// wraps reports whether next goes on with a list item's sentence, and is no table row, datum or step of its own.
func (c *markdownCutter) wraps(item, next line) bool {
	const longestItem = 1000 // bytes
	if len(item.text) > longestItem || strings.HasPrefix(next.text, "|") || strings.HasPrefix(item.text, "|") || next.withoutMarker().text != next.text {
		return false
	}
	return readable(item.withoutMarker().text+" "+next.text) || !readable(next.text)
}

var htmlComment = pattern(`\s*<!--.*?-->`)

func withoutHTMLComments(l line) line {
	if !strings.Contains(l.text, "<!--") {
		return l
	}
	return l.reworded(trim(htmlComment().ReplaceAllString(l.text, "")))
}

func (c *markdownCutter) add(b block) {
	last := &c.chapters[len(c.chapters)-1]
	last.blocks = append(last.blocks, b)
}

func (c *markdownCutter) linesOf(node ast.Node) []line {
	segments := node.Lines()
	lines := make([]line, segments.Len())
	for i := range lines {
		segment := segments.At(i)
		offset := c.start + segment.Start
		lines[i] = c.lines[sort.Search(len(c.lines), func(n int) bool { return c.lines[n].pos.Offset > offset })-1]
		lines[i].text, lines[i].pos.Offset = strings.TrimRight(c.source[offset:c.start+segment.Stop], "\r\n"), offset
	}
	return lines
}

var inlineMarkup = pattern(`"[^"]*"|“[^”]*”|` + "`[^`]*`" + `|\*\*([^*]+)\*\*|<(https?://[^\s>]+)>|\[([^\]]+)\]\(([^\s)]+)\)`)

// withoutMarkup reads bold words as a quoted name, and a link as its address.
func withoutMarkup(l line) line {
	sentence, body, hasBody := strings.Cut(l.text, "\n")
	if !strings.ContainsAny(sentence, `*<[\`) || jsonStart(sentence) >= 0 {
		return l
	}
	sentence = strings.NewReplacer(`\_`, "_", `\*`, "*").Replace(sentence)
	plain := inlineMarkup().ReplaceAllStringFunc(sentence, func(markup string) string {
		switch match := inlineMarkup().FindStringSubmatch(markup); {
		case match[1] != "" && strings.HasPrefix(sentence, markup):
			return match[1] // a keyword, a verb or a key
		case match[1] != "":
			return `"` + unquote(match[1]) + `"`
		case match[2]+match[4] != "":
			return match[2] + match[4]
		}
		return markup
	})
	if hasBody {
		plain += "\n" + body
	}
	return l.reworded(plain)
}
