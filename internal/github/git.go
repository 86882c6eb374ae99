package github

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Repo is the user's git repository. Its working tree, index and branches are only ever read.
type Repo struct {
	Root string
	env  []string
}

// OpenRepo finds the repository that holds dir.
func OpenRepo(ctx context.Context, dir string) (*Repo, error) {
	root, err := (&Repo{Root: dir}).git(ctx, "rev-parse", "--show-toplevel")
	return &Repo{Root: filepath.FromSlash(root)}, err
}

// SignIn has git offer a token to one server. The token is in no command line and no file.
func (r *Repo) SignIn(serverURL, token string) {
	key := "http." + strings.TrimSuffix(serverURL, "/") + "/.extraheader"
	r.env = append(r.env, "GIT_CONFIG_COUNT=2",
		"GIT_CONFIG_KEY_0="+key, "GIT_CONFIG_VALUE_0=", // drops a header that the checkout left, as two are refused
		"GIT_CONFIG_KEY_1="+key, "GIT_CONFIG_VALUE_1=Authorization: Basic "+base64.StdEncoding.EncodeToString([]byte("x-access-token:"+token)))
}

// Head returns the commit that is checked out, and its branch if it is on one.
func (r *Repo) Head(ctx context.Context) (commit, branch string) {
	commit, _ = r.git(ctx, "rev-parse", "--verify", "--quiet", "HEAD") // an empty repository has neither
	branch, _ = r.git(ctx, "branch", "--show-current")
	return commit, branch
}

// StartFor returns the commit on which to build a pull request into base, so that it brings no other commit:
// the one checked out if origin's base has it, and otherwise the tip of base.
func (r *Repo) StartFor(ctx context.Context, base string) (string, error) {
	if _, err := r.git(ctx, "fetch", "--quiet", "--no-tags", "--refmap=", "origin", "refs/heads/"+base); err != nil {
		return "", err
	}
	if _, err := r.git(ctx, "merge-base", "--is-ancestor", "HEAD", "FETCH_HEAD"); err == nil {
		return r.git(ctx, "rev-parse", "HEAD")
	}
	return r.git(ctx, "rev-parse", "FETCH_HEAD")
}

// Push puts a commit on a branch of origin, in the place of what an interrupted run left there.
func (r *Repo) Push(ctx context.Context, commit, branch string) error {
	_, err := r.git(ctx, "push", "--quiet", "origin", "+"+commit+":refs/heads/"+branch)
	return err
}

func (r *Repo) git(ctx context.Context, args ...string) (string, error) {
	var complaint bytes.Buffer
	git := exec.CommandContext(ctx, "git", args...)
	git.Dir, git.Stderr = r.Root, &complaint
	git.Env = append(append(os.Environ(), "GIT_TERMINAL_PROMPT=0", "GIT_LITERAL_PATHSPECS=1"), r.env...)
	output, err := git.Output()
	if err != nil {
		return "", fmt.Errorf("git %s: %s", args[0], cmp.Or(strings.TrimSpace(complaint.String()), err.Error()))
	}
	return strings.TrimSuffix(string(output), "\n"), nil
}
