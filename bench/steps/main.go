// Steps prints how the grammar reads sentences, so that the readings can be judged.
//
// With -data it takes them from a table of sentence and repository, which it splits by repository into a part to
// develop on and a part that is held back. Otherwise it reads one sentence a line from standard input.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"time"

	"sayso/internal/english"
	"sayso/internal/files"
)

func main() {
	data := flag.String("data", "", "steps.tsv")
	heldBack := flag.Bool("held-back", false, "take the held-back repositories")
	sample := flag.Int("sample", 0, "take only this many sentences, always the same ones")
	skip := flag.Int("skip", 0, "start the sample after this many")
	show := flag.String("show", "best", "sentences, best (reading) or all (readings and options)")
	flag.Parse()
	sentences, err := load(*data, *heldBack)
	if err != nil {
		log.Fatal(err)
	}
	if *sample > 0 {
		slices.SortFunc(sentences, func(a, b string) int { return bytes.Compare(digest(a), digest(b)) })
		sentences = sentences[min(*skip, len(sentences)):min(*skip+*sample, len(sentences))]
	}
	if *show == "sentences" {
		for i, sentence := range sentences {
			fmt.Printf("%d\t%s\n", i+1, sentence)
		}
		return
	}
	report(sentences, *show == "all")
}

func digest(text string) []byte {
	sum := sha256.Sum256([]byte(text))
	return sum[:]
}

func load(path string, heldBack bool) ([]string, error) {
	if path == "" {
		text, err := io.ReadAll(os.Stdin)
		return strings.Split(strings.TrimSpace(string(text)), "\n"), err
	}
	text, err := files.ReadText(path)
	if err != nil {
		return nil, err
	}
	var sentences []string
	for _, line := range strings.Split(text, "\n")[1:] {
		if cells := strings.Split(line, "\t"); len(cells) > 1 && (digest(cells[1])[0]%3 == 0) == heldBack {
			sentences = append(sentences, cells[0])
		}
	}
	return sentences, nil
}

func report(sentences []string, all bool) {
	var read int
	var took time.Duration
	for i, sentence := range sentences {
		start := time.Now()
		readings, unread := english.Read(sentence)
		took += time.Since(start)
		if unread != nil {
			fmt.Printf("%d\t%s\tUNREAD %s\n", i+1, sentence, unread.Message)
			continue
		}
		read++
		var texts []string
		for _, reading := range readings {
			var clauses []string
			for _, clause := range reading {
				options := []string{clause.String()}
				for _, option := range clause.Options[1:] {
					options = append(options, option.String())
				}
				clauses = append(clauses, strings.Join(options, " | "))
			}
			texts = append(texts, strings.Join(clauses, " ; "))
		}
		if !all {
			texts = []string{readings[0].String()}
		}
		fmt.Printf("%d\t%s\t%s\n", i+1, sentence, strings.Join(texts, " OR "))
	}
	fmt.Fprintf(os.Stderr, "read %d of %d in %s\n", read, len(sentences), took.Round(time.Millisecond))
}
