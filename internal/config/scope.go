package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"strings"

	"sayso/internal/secret"
	"sayso/internal/step"
)

// Scope is what one test sets for itself.
type Scope struct {
	BaseURL    step.Value
	APIBaseURL step.Value
	Variables  map[string]step.Value // from its headers, its data and its example row
	Role       string                // whose credentials {{username}} and {{password}} are, and whose login it starts with
}

// For returns the settings and variables of one test on one target.
func (c *Config) For(targetName string, scope Scope) (Settings, Variables, error) {
	target := c.document.Targets[targetName]
	settings := c.Settings
	settings.Target, settings.Brand = targetName, target.Brand
	settings.Browser.Locale = cmp.Or(target.Locale, c.Browser.Locale)
	settings.Browser.TimeZone = cmp.Or(target.TimeZone, c.Browser.TimeZone)
	settings.Aliases = map[string][]string{}
	for _, aliases := range []map[string][]string{target.Aliases, target.IntentAliases} {
		for name, others := range aliases {
			settings.Aliases[name] = append(settings.Aliases[name], others...)
		}
	}

	vars := Variables{config: c, role: scope.Role, own: canonicalNames(scope.Variables), target: canonicalNames(target.Variables)}
	var baseErr, apiErr error
	settings.BaseURL, baseErr = vars.address("base URL", c.forced.BaseURL, target.BaseURL, scope.BaseURL, c.deployed.BaseURL, step.ParseValue(c.Getenv("TD_WEBSITE")))
	vars.settings = namedSettings(settings)
	settings.APIBaseURL, apiErr = vars.address("API base URL", c.forced.APIBaseURL, target.APIBaseURL, scope.APIBaseURL, c.deployed.APIBaseURL)
	vars.settings = namedSettings(settings)
	return settings, vars, errors.Join(baseErr, apiErr, vars.fillConnection(&settings))
}

// namedSettings are the settings that a step may use as variables.
func namedSettings(s Settings) map[string]string {
	named := map[string]string{
		"baseurl": strings.TrimSuffix(s.BaseURL, "/"), "apibaseurl": strings.TrimSuffix(cmp.Or(s.APIBaseURL, s.BaseURL), "/"),
		"tdwebsite": s.BaseURL, "environment": s.Environment, "target": s.Target, "brand": s.Brand, "locale": s.Browser.Locale,
	}
	maps.DeleteFunc(named, func(_, value string) bool { return value == "" })
	return named
}

// address picks the first of the choices that is an address. A path that a target gives, before or after
// that choice, is added to it: --base-url moves the deployment and leaves each target its /fr or /de.
func (v Variables) address(what string, choices ...step.Value) (string, error) {
	v.public = true
	var base, path string
	for _, choice := range choices {
		text, err := v.Expand(choice)
		switch text = strings.TrimSpace(text); {
		case err != nil && base == "":
			return "", fmt.Errorf("the %s: %w", what, err)
		case strings.HasPrefix(text, "/"):
			path = cmp.Or(path, text)
		default:
			base = cmp.Or(base, text)
		}
	}
	if base == "" && path != "" {
		base = v.settings["baseurl"]
	}
	if base == "" {
		return "", nil
	}
	if path != "" {
		base = strings.TrimSuffix(base, "/") + path
	}
	base = WithScheme(base)
	v.config.Secrets.AddFromURL(base)
	parsed, err := url.Parse(base)
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Host == "" {
		return "", fmt.Errorf("the %s %q is not an address such as http://localhost:3000", what, v.config.Secrets.String(base))
	}
	return base, nil
}

// WithScheme completes an address as a browser's address bar does: http for a local host or a port, else https.
func WithScheme(address string) string {
	if strings.Contains(address, "://") {
		return address
	}
	host, _, _ := strings.Cut(address, "/")
	if strings.Contains(host, ":") || !strings.Contains(host, ".") || strings.Trim(host, "0123456789.") == "" {
		return "http://" + address
	}
	return "https://" + address
}

// fillConnection fills in the settings that may hold secrets.
func (v Variables) fillConnection(settings *Settings) error {
	var faults []error
	fill := func(key string, value step.Value) string {
		text, err := v.Expand(value)
		if err != nil {
			faults = append(faults, fmt.Errorf("%q in %s: %w", key, v.config.deployedIn, err))
		}
		if secret.IsName(key) {
			v.config.Secrets.Add(text)
			v.config.Secrets.Add(strings.TrimPrefix(text, "Bearer "))
		}
		v.config.Secrets.AddFromURL(text)
		return text
	}
	network := v.config.deployed.Network
	settings.Browser.URL = fill("url", v.config.document.Browser.URL)
	settings.Network = Network{
		Username: fill("username", network.Username), Password: fill("password", network.Password),
		Proxy: fill("proxy", network.Proxy), CAFile: v.config.inRoot(network.CAFile),
	}
	if settings.Network.Password != "" {
		v.config.Secrets.Add(settings.Network.Username + ":" + settings.Network.Password) // as Basic authentication encodes it
	}
	if len(network.Headers) > 0 {
		settings.Network.Headers = map[string]string{}
	}
	for name, value := range network.Headers {
		settings.Network.Headers[name] = fill(name, value)
	}
	return errors.Join(faults...)
}
