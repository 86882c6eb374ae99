// Package api carries out API steps: it sends requests, and checks and reads their replies.
package api

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"sync"
	"time"

	"sayso/internal/config"
	"sayso/internal/openapi"
)

// Client holds what the tests of a run may share without seeing one another: connections and compiled schemas.
// Its zero value is ready, and it is safe for concurrent use.
type Client struct {
	transports, documents, schemas sync.Map
}

// once computes a cache's entry the first time that it is asked for, while later askers wait.
func once[T any](cache *sync.Map, key any, compute func() (T, error)) (T, error) {
	entry, found := cache.Load(key)
	if !found {
		entry, _ = cache.LoadOrStore(key, sync.OnceValues(compute))
	}
	return entry.(func() (T, error))()
}

func (c *Client) transport(network config.Network) (*http.Transport, error) {
	return once(&c.transports, [2]string{network.Proxy, network.CAFile}, func() (*http.Transport, error) {
		transport := &http.Transport{
			Proxy:                  http.ProxyFromEnvironment,
			DialContext:            (&net.Dialer{}).DialContext,
			ForceAttemptHTTP2:      true,
			MaxIdleConnsPerHost:    256,
			IdleConnTimeout:        time.Second, // below any server's, so that a POST never meets a closing connection
			DisableCompression:     true,        // it would hide the Content-Encoding header from checks
			MaxResponseHeaderBytes: 1 << 20,
		}
		if network.Proxy != "" {
			proxy, err := url.Parse(network.Proxy)
			if err != nil || proxy.Host == "" {
				proxy = &url.URL{Scheme: "http", Host: network.Proxy}
			}
			transport.Proxy = http.ProxyURL(proxy)
		}
		if network.CAFile == "" {
			return transport, nil
		}
		roots, err := trust(network.CAFile)
		transport.TLSClientConfig = &tls.Config{RootCAs: roots, MinVersion: tls.VersionTLS12}
		return transport, err
	})
}

// trust is the system's authorities and those of a file.
func trust(file string) (*x509.CertPool, error) {
	certificates, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	roots, err := x509.SystemCertPool()
	if err != nil {
		return nil, err
	}
	if !roots.AppendCertsFromPEM(certificates) {
		return nil, fmt.Errorf("%s holds no PEM certificate", file)
	}
	return roots, nil
}

// Description reads an API description from a file or a URL, once.
func (c *Client) Description(ctx context.Context, source string, settings *config.Settings) (*openapi.Document, error) {
	return once(&c.documents, source, func() (*openapi.Document, error) {
		transport, err := c.transport(settings.Network)
		if err != nil {
			return nil, err
		}
		return openapi.Load(ctx, source, configured{transport, settings})
	})
}

// configured adds the settings' headers and credentials to the requests for their own origins.
type configured struct {
	transport http.RoundTripper
	settings  *config.Settings
}

func (c configured) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	addConfigured(request.Header, request.URL, c.settings)
	return c.transport.RoundTrip(request)
}

func addConfigured(header http.Header, target *url.URL, settings *config.Settings) {
	network := settings.Network
	if len(network.Headers) == 0 && network.Username == "" {
		return
	}
	if at := origin(target); at != originOf(settings.BaseURL) && at != originOf(settings.APIBaseURL) {
		return
	}
	if network.Username != "" {
		header.Set("Authorization", basic(network.Username+":"+network.Password))
	}
	for name, value := range network.Headers {
		header.Set(name, value)
	}
}
