package github

import (
	"regexp"
	"strings"

	"sayso/internal/words"
)

const (
	longestTitle = 120
	longestCode  = 300
)

// Code writes foreign text as one span of code, in which nothing links, mentions or formats.
func Code(text string) string {
	text = words.Clip(text, longestCode)
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if text == "" || strings.Contains(text, "`") {
		text = " " + text + " "
	}
	return fence + text + fence
}

// Title writes foreign text for a title, which may become a commit's subject. That has no code spans,
// so a word joiner breaks each mention, and each reference that could close an issue.
func Title(text string) string {
	references := regexp.MustCompile(`(?i)(@)(\w)|(#|gh-|/issues/)(\d)`)
	return words.Clip(references.ReplaceAllString(text, "$1$3\u2060$2$4"), longestTitle)
}
