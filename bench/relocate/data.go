package main

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/words"
)

// site is one home page, archived twice.
type site struct {
	Site, OldURL, NewURL string
	Candidates           []captured
	Cases                []struct {
		Old      captured
		Want     int
		Recorded struct{ Similo bool }
	}
}

// captured is an element as the benchmark has it. Its box is left unread, as recordings keep no pixels.
type captured struct {
	Tag, ID, Name, Class, Href, Alt, Text, Near, XPath, IDXPath string
	Button                                                      bool
}

func readSites(path string) ([]site, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	var sites []site
	for lines := json.NewDecoder(unzipped); lines.More(); {
		var next site
		if err := lines.Decode(&next); err != nil {
			return nil, err
		}
		sites = append(sites, next)
	}
	return sites, nil
}

func (c captured) fingerprint(pageURL string) element.Fingerprint {
	f := locate.MarkupOf(element.Attrs{ID: c.ID, Class: c.Class, FieldName: c.Name, Href: c.Href}, pageURL)
	if f.Name = c.Text; f.Name == "" {
		f.Name = c.Alt
	}
	f.Role = map[string]string{"a": "link", "button": "button", "input": "textbox", "select": "combobox", "img": "img"}[c.Tag]
	if c.Button && c.Tag == "input" {
		f.Role = "button"
	}
	f.Path = locate.PathOf(strings.Split(strings.ReplaceAll(c.XPath, "[1]", ""), "/")[2:])
	if parts := strings.Split(c.IDXPath, "'"); len(parts) == 3 && c.ID == "" {
		f.Under = locate.StableName(parts[1])
	}
	f.Area = locate.AreaOf(f.Under + " " + c.XPath)
	// The data has the text around an element as one string, so its nearest neighbours are unknown.
	f.Before, f.After = []string{"", "… " + c.Near}, []string{""}
	return f
}

// traitsCache takes each element of a site's new page apart once.
type traitsCache map[captured]*locate.Traits

func (cache traitsCache) of(page []captured, pageURL string) []*locate.Traits {
	all := make([]*locate.Traits, len(page))
	for i, c := range page {
		if cache[c] == nil {
			cache[c] = locate.TraitsOf(c.fingerprint(pageURL))
		}
		all[i] = cache[c]
	}
	return all
}

// without is the page with an element taken out, with all that is in it and the wrappers that held nothing else.
// Its text leaves its other ancestors, and its later siblings move up into its place.
func without(page []captured, gone captured) []captured {
	root := gone.XPath
	for _, c := range page {
		if within(root, c.XPath) && c.Text == gone.Text && (gone.Text != "" || holdsOnly(page, c, gone)) {
			root = c.XPath
		}
	}
	page = slices.DeleteFunc(slices.Clone(page), func(c captured) bool { return within(c.XPath, root) })
	for i, c := range page {
		if within(root, c.XPath) {
			page[i].Text = words.Tidy(strings.Replace(c.Text, gone.Text, "", 1))
		}
		page[i].XPath = movedUp(c.XPath, root)
	}
	return page
}

func within(path, ancestor string) bool { return strings.HasPrefix(path, ancestor) }

func holdsOnly(page []captured, wrapper, held captured) bool {
	return !slices.ContainsFunc(page, func(c captured) bool {
		return within(c.XPath, wrapper.XPath) && !within(c.XPath, held.XPath) && !within(held.XPath, c.XPath)
	})
}

func movedUp(path, gone string) string {
	siblings := gone[:strings.LastIndex(gone, "[")+1]
	goneRank, _ := strconv.Atoi(strings.TrimSuffix(gone[len(siblings):], "]"))
	rest, isSibling := strings.CutPrefix(path, siblings)
	number, below, _ := strings.Cut(rest, "]")
	if rank, _ := strconv.Atoi(number); isSibling && rank > goneRank {
		return fmt.Sprintf("%s%d]%s", siblings, rank-1, below)
	}
	return path
}
