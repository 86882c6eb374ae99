package project

import (
	"context"
	"errors"

	"sayso/internal/config"
)

func (p *Project) Setup(context.Context) error                    { return nil }
func tryBrowser(context.Context, config.Settings) (string, error) { return "", errors.ErrUnsupported }
func locateBrowser(config.Browser) (string, error)                { return "", nil }
