package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"sync"
	"time"

	proto "github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"

	"sayso/internal/cdp"
)

const floorTabs = 2

// visit is a page that a test loaded, and who it was logged in as.
type visit struct {
	path    string
	cookies []*http.Cookie
}

// floor times the browser and each app with no runner: the pages that the specs load, in two tabs, one after the other.
// Nothing is typed, clicked, checked or isolated, and the app's time for writes is left out.
func (b *bench) floor() {
	for _, app := range realApps {
		stop := b.serve(app)
		address := b.url
		visits := b.visitsOf(app)
		began := time.Now()
		load(address, visits)
		fmt.Printf("%s: %d pages in %.2f s\n", app, len(visits), time.Since(began).Seconds())
		stop()
	}
}

// visitsOf runs an app's specs through a proxy that notes each page.
func (b *bench) visitsOf(app string) (visits []visit) {
	behind, err := url.Parse(b.url)
	check(err)
	var mu sync.Mutex
	proxy := httputil.NewSingleHostReverseProxy(behind)
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) {} // a page left before its request ended
	proxy.ModifyResponse = func(reply *http.Response) error {
		mu.Lock()
		defer mu.Unlock()
		if asked := reply.Request; asked.Header.Get("Sec-Fetch-Dest") == "document" && reply.Header.Get("Location") == "" {
			visits = append(visits, visit{asked.URL.RequestURI(), asked.Cookies()})
		}
		return nil
	}
	front := httptest.NewServer(proxy)
	defer front.Close()
	b.url = front.URL
	b.replay(app)
	return visits
}

func load(address string, visits []visit) {
	conn, err := cdp.Start(os.Getenv("SAYSO_BROWSER"), false)
	check(err)
	defer conn.Close()
	queue := make(chan visit, len(visits))
	for _, v := range visits {
		queue <- v
	}
	close(queue)
	var tabs sync.WaitGroup
	for range floorTabs {
		tabs.Go(func() {
			tab, loaded := bareTab(conn)
			for v := range queue {
				cdp.Send(tab, network.ClearBrowserCookies, proto.Empty{})
				for _, cookie := range v.cookies {
					must(tab, network.SetCookie, network.SetCookieParams{Name: cookie.Name, Value: cookie.Value, URL: address})
				}
				must(tab, page.Navigate, page.NavigateParams{URL: strings.TrimSuffix(address, "/") + v.path})
				<-loaded
			}
		})
	}
	tabs.Wait()
}

func bareTab(conn *cdp.Conn) (tab cdp.Session, loaded chan struct{}) {
	own := must(conn.Root(), target.CreateBrowserContext, target.CreateBrowserContextParams{})
	created := must(conn.Root(), target.CreateTarget, target.CreateTargetParams{URL: "about:blank", BrowserContextID: own.BrowserContextID})
	attached := must(conn.Root(), target.AttachToTarget, target.AttachToTargetParams{TargetID: created.TargetID, Flatten: new(true)})
	tab, loaded = cdp.Session{Conn: conn, ID: string(attached.SessionID)}, make(chan struct{}, 8)
	must(tab, page.Enable, page.EnableParams{})
	tab.Listen(func(method string, _ jsonv2.Value) {
		if method == page.LoadEventFired.Method {
			loaded <- struct{}{}
		}
	})
	return tab, loaded
}

func must[P, R any](to cdp.Session, command proto.Command[P, R], params P) R {
	answer, err := cdp.Call(context.Background(), to, command, params)
	check(err)
	return answer
}
