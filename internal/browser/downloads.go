package browser

import (
	"os"
	"path/filepath"

	protobrowser "github.com/chromedp/cdproto/browser"

	"sayso/internal/cdp"
)

// Download is a file that a page has sent to the browser.
type Download struct {
	Name string
	Path string // until the session closes; empty for a remote browser
	Done bool

	guid string
}

// Downloads lists the downloads that have begun and not failed.
func (s *Session) Downloads() []Download {
	return locked(s, func() (all []Download) {
		for _, download := range s.downloads {
			if download.guid != "" {
				all = append(all, *download)
			}
		}
		return all
	})
}

func (s *Session) downloadFolder() string {
	if folder := s.root.Conn.Folder(); folder != "" {
		return filepath.Join(folder, "downloads", string(s.id))
	}
	return ""
}

func (s *Session) allowDownloads() {
	params := protobrowser.SetDownloadBehaviorParams{Behavior: "allowAndName", BrowserContextID: s.id, DownloadPath: s.downloadFolder(), EventsEnabled: new(true)}
	if params.DownloadPath == "" {
		params.DownloadPath = "/tmp/sayso-downloads" // on the remote machine
	}
	cdp.Send(s.root, protobrowser.SetDownloadBehavior, params)
}

func (s *Session) removeDownloads() {
	if len(s.downloads) > 0 && s.downloadFolder() != "" {
		_ = os.RemoveAll(s.downloadFolder())
	}
}

func (s *Session) onDownloadBegin(began protobrowser.EventDownloadWillBegin) {
	for _, t := range s.tabs {
		if t.frames[began.FrameID] == nil && t.id != began.FrameID {
			continue
		}
		t.stopPending()
		download := &Download{Name: began.SuggestedFilename, guid: began.GUID}
		if folder := s.downloadFolder(); folder != "" {
			download.Path = filepath.Join(folder, began.GUID)
		}
		s.downloads = append(s.downloads, download)
	}
}

func (s *Session) onDownloadProgress(progress protobrowser.EventDownloadProgress) {
	for _, download := range s.downloads {
		if download.guid == progress.GUID {
			download.Done = progress.State == "completed"
			if progress.State == "canceled" {
				download.guid = ""
			}
		}
	}
}
