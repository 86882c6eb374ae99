package step

import (
	"strings"
	"time"
)

// The commands that only TestDriver's YAML can give. No English sentence reads as one of them.

// Exec runs JavaScript with Node on the user's machine. The variables in Code reach it through its environment.
type Exec struct {
	Code    Value
	Output  string // the variable that takes what the code assigns to result
	Timeout time.Duration
}

func (c Exec) String() string {
	if c.Output == "" {
		return "Run a script"
	}
	return "Run a script and remember its result as " + c.Output
}

// PointAtPicture clicks, or hovers over, the place on the screen that looks like a PNG file.
type PointAtPicture struct {
	Path   string
	Action string // "click", "right-click", "double-click" or "hover"
}

func (c PointAtPicture) String() string {
	return strings.ToUpper(c.Action[:1]) + c.Action[1:] + " where the screen looks like " + c.Path
}

// SeePicture checks that some place on the screen looks like a PNG file.
type SeePicture struct {
	Polarity
	Path string
}

func (c SeePicture) String() string {
	if c.Not {
		return "Check that no part of the screen looks like " + c.Path
	}
	return "Check that part of the screen looks like " + c.Path
}
