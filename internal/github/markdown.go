package github

import (
	"regexp"
	"strings"

	"sayso/internal/words"
)

const (
	longestTitle = 120
	longestCode  = 300
	longestBlock = 4000 // a body holds 65,536 characters
)

// Code writes foreign text as one span of code, in which nothing links, mentions or formats.
func Code(text string) string {
	text = words.Clip(text, longestCode)
	fence := fenceFor(text, "`")
	if text == "" || strings.Contains(text, "`") {
		text = " " + text + " "
	}
	return fence + text + fence
}

// Block writes foreign text as a fenced block that it cannot close.
func Block(language, text string) string {
	if runes := []rune(text); len(runes) > longestBlock {
		text = string(runes[:longestBlock]) + "…"
	}
	fence := fenceFor(text, "```")
	return fence + language + "\n" + strings.TrimRight(text, "\n") + "\n" + fence + "\n"
}

// Title writes foreign text for a title, which may become a commit's subject. That has no code spans,
// so a word joiner breaks each mention, and each reference that could close an issue.
func Title(text string) string {
	references := regexp.MustCompile(`(?i)(@)(\w)|(#|gh-|/issues/)(\d)`)
	return words.Clip(references.ReplaceAllString(text, "$1$3\u2060$2$4"), longestTitle)
}

func fenceFor(text, fence string) string {
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence
}
