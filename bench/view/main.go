// Command view compares the page view of `sayso mcp` with Playwright MCP's: its size, and the controls that it lacks.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"regexp"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"sayso/internal/words"
)

var control = regexp.MustCompile(`- '?(?:link|button|textbox|searchbox|checkbox|radio|combobox|tab|menuitem|slider|spinbutton|switch) "([^"]+)"`)

func main() {
	sayso, peer := flag.String("sayso", "", "the binary"), flag.String("peer", "", "Playwright MCP's executable")
	browser, base := flag.String("browser", "", "the browser's executable"), flag.String("base-url", "", "the app")
	paths := flag.String("pages", "/", "paths, with spaces between them")
	flag.Parse()
	folder, err := os.MkdirTemp("", "view")
	check(err)
	defer os.RemoveAll(folder)
	ours := connect(exec.Command(*sayso, "mcp", folder, "--base-url", *base, "--timeout", "30s"))
	defer ours.Close()
	theirs := connect(exec.Command(*peer, "--headless", "--isolated", "--no-sandbox", "--executable-path", *browser, "--output-dir", folder))
	defer theirs.Close()
	fmt.Println("page | Sayso, bytes | Playwright MCP, bytes | its named controls | missing from Sayso's")
	for path := range strings.FieldsSeq(*paths) {
		view := call(ours, "start_test", map[string]any{"path": path})
		call(theirs, "browser_navigate", map[string]any{"url": *base + path})
		snapshot := call(theirs, "browser_snapshot", map[string]any{})
		var missing []string
		controls := control.FindAllStringSubmatch(snapshot, -1)
		for _, found := range controls {
			if name := strings.Join(words.Split(words.Fold(found[1])), " "); !strings.Contains(strings.Join(words.Split(words.Fold(view)), " "), name) {
				missing = append(missing, found[1])
			}
		}
		fmt.Printf("%s | %d | %d | %d | %q\n", path, len(view), len(snapshot), len(controls), missing)
	}
}

func connect(command *exec.Cmd) *mcp.ClientSession {
	session, err := mcp.NewClient(&mcp.Implementation{Name: "view"}, nil).Connect(context.Background(), &mcp.CommandTransport{Command: command}, nil)
	check(err)
	return session
}

func call(session *mcp.ClientSession, tool string, arguments map[string]any) string {
	reply, err := session.CallTool(context.Background(), &mcp.CallToolParams{Name: tool, Arguments: arguments})
	check(err)
	text := reply.Content[0].(*mcp.TextContent).Text
	if reply.IsError {
		log.Fatalf("%s: %s", tool, text)
	}
	return text
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
