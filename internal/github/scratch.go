package github

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

const largestCopy = 1 << 20

// Scratch is a copy of a commit in a temporary folder, with an index of its own.
type Scratch struct {
	Dir    string
	repo   *Repo
	parent string
	temp   string
}

// Scratch checks a commit out. What the repository ignores (packages, builds, .env) is linked in, so that
// tests run there as they do here, apart from the folders with the given names.
func (r *Repo) Scratch(ctx context.Context, commit string, leaveOut ...string) (*Scratch, error) {
	gitDir, err := r.git(ctx, "rev-parse", "--absolute-git-dir")
	if err != nil {
		return nil, err
	}
	temp, err := os.MkdirTemp("", "sayso-heal-")
	if err != nil {
		return nil, err
	}
	s := &Scratch{Dir: filepath.Join(temp, filepath.Base(r.Root)), parent: commit, temp: temp}
	s.repo = &Repo{Root: s.Dir, env: []string{"GIT_DIR=" + gitDir, "GIT_WORK_TREE=" + s.Dir, "GIT_INDEX_FILE=" + filepath.Join(temp, "index")}}
	if err = os.Mkdir(s.Dir, 0o755); err == nil {
		_, err = s.repo.git(ctx, "read-tree", "--reset", "-u", "--no-recurse-submodules", commit)
	}
	if err == nil {
		err = s.linkIgnored(ctx, r, leaveOut)
	}
	if err != nil {
		s.Remove()
		return nil, err
	}
	return s, nil
}

func (s *Scratch) linkIgnored(ctx context.Context, from *Repo, leaveOut []string) error {
	listing, err := from.git(ctx, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
	if err != nil {
		return err
	}
	names := append(strings.Split(listing, "\x00"), "node_modules")
	for _, name := range names {
		isLeftOut := slices.ContainsFunc(strings.Split(path.Clean(name), "/"), func(part string) bool { return slices.Contains(leaveOut, part) })
		if isLeftOut {
			continue
		}
		err := bring(filepath.Join(from.Root, name), filepath.Join(s.Dir, name))
		if err != nil && !errors.Is(err, fs.ErrExist) && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// bring copies a small file, so that the original cannot be written to, and links anything else.
func bring(original, place string) error {
	info, err := os.Stat(original)
	if err != nil {
		return err
	}
	if _, err := os.Lstat(place); err == nil || !info.Mode().IsRegular() || info.Size() > largestCopy {
		return os.Symlink(original, place)
	}
	data, err := os.ReadFile(original)
	if err != nil {
		return err
	}
	return os.WriteFile(place, data, info.Mode())
}

// Commit records the changes to those of the given files that git tracks, and returns the commit and its diff,
// which is empty when there are none. No branch moves.
func (s *Scratch) Commit(ctx context.Context, message string, paths []string) (commit, diff string, err error) {
	changed, err := s.repo.git(ctx, append([]string{"diff-files", "--name-only", "-z", "--"}, paths...)...)
	if changed = strings.TrimSuffix(changed, "\x00"); err != nil || changed == "" || len(paths) == 0 {
		return "", "", err
	}
	if _, err := s.repo.git(ctx, append([]string{"update-index", "--"}, strings.Split(changed, "\x00")...)...); err != nil {
		return "", "", err
	}
	tree, err := s.repo.git(ctx, "write-tree")
	if err != nil {
		return "", "", err
	}
	args := []string{"commit-tree", "-p", s.parent, "-m", message, tree}
	if email, _ := s.repo.git(ctx, "config", "user.email"); email == "" { // git fails when the key is not set
		args = append([]string{"-c", "user.name=Sayso", "-c", "user.email=sayso@localhost"}, args...)
	}
	if commit, err = s.repo.git(ctx, args...); err != nil {
		return "", "", err
	}
	diff, err = s.repo.git(ctx, "diff-tree", "--patch", "--unified=1", "--no-color", s.parent, commit)
	return commit, diff, err
}

// Remove deletes the copy, and none of what is linked into it.
func (s *Scratch) Remove() { _ = os.RemoveAll(s.temp) }
