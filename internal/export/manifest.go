package export

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"sayso/internal/files"
)

const (
	manifestName    = "sayso-export.json"
	manifestVersion = 1
)

// manifest remembers what export wrote, which is how it tells that from what people wrote.
type manifest struct {
	Version      int                 `json:"version"`
	Architecture Architecture        `json:"architecture"`
	Secrets      map[string]string   `json:"secrets,omitempty"` // the names of those written out in specs, by where they stand
	Files        map[string]*written `json:"files"`
}

// written is one file as export left it.
type written struct {
	Digest  string            `json:"digest,omitempty"`  // of the whole file; none once it has been edited
	Members map[string]string `json:"members,omitempty"` // of a class: the digest of each as it was written, by name
	Units   map[string]string `json:"units,omitempty"`   // its tests or step definitions: "length:digest", by key
}

func digest(source string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(source))) }

func readManifest(dir string) (*manifest, error) {
	path := filepath.Join(dir, manifestName)
	m := &manifest{Version: manifestVersion, Secrets: map[string]string{}, Files: map[string]*written{}}
	source, err := files.ReadText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return m, nil
	}
	if err == nil {
		err = json.Unmarshal([]byte(source), m)
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", path, err)
	case m.Version != manifestVersion:
		return nil, fmt.Errorf("%s: its format is version %d, and this Sayso reads version %d", path, m.Version, manifestVersion)
	case m.Files == nil || m.Secrets == nil:
		return nil, fmt.Errorf("%s: it is damaged; restore it from version control", path)
	}
	return m, nil
}

func (m *manifest) of(path string) *written {
	if m.Files[path] == nil {
		m.Files[path] = &written{}
	}
	return m.Files[path]
}

func (m *manifest) String() string {
	data, _ := json.MarshalIndent(m, "", "  ") // maps of strings always encode
	return string(data) + "\n"
}
