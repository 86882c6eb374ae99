package execute

import (
	"net/url"
	"path/filepath"
	"strings"
)

// localPage gives the address of a page that lies beside the spec, for "Open ./page.html".
func (s *Session) localPage(written string) (address string, ok bool) {
	if !strings.HasPrefix(written, "./") && !strings.HasPrefix(written, "../") {
		return "", false
	}
	path, err := s.findFile(written)
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String(), err == nil
}
