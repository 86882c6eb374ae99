package evidence

import (
	"archive/zip"
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"sayso/internal/result"
)

// events writes the console and the network. A page's requests carry no headers or bodies, where its
// credentials would be.
func (w *traceWriter) events() {
	unlisted := map[string]Asset{}
	for _, asset := range w.Assets {
		unlisted[asset.URL] = asset
	}
	var entries []object
	for _, event := range w.Attempt.Events {
		switch {
		case event.Console != nil:
			w.line(object{
				"type": "console", "time": clock(event.At), "pageId": pageID, "text": event.Console.Text, "args": []any{},
				"messageType": strings.Replace(event.Console.Level, "exception", "error", 1),
				"location":    object{"url": "", "lineNumber": 0, "columnNumber": 0},
			})
		case event.Exchange != nil:
			entries = append(entries, w.entry(max(0, event.At-event.Exchange.Duration), event.Exchange, Asset{}))
		case event.Request != nil:
			delete(unlisted, event.Request.URL)
			entries = append(entries, w.entry(event.At, &result.Exchange{Request: *event.Request}, w.assetAt(event.Request.URL)))
		}
	}
	for _, url := range slices.Sorted(maps.Keys(unlisted)) {
		entries = append(entries, w.entry(0, &result.Exchange{Request: result.Request{Method: http.MethodGet, URL: url}}, unlisted[url]))
	}
	// A snapshot reads this list only as far as the first entry that is newer than itself.
	slices.SortStableFunc(entries, func(a, b object) int {
		return cmp.Compare(a["_monotonicTime"].(float64), b["_monotonicTime"].(float64))
	})
	for _, entry := range entries {
		w.encode(&w.network, object{"type": "resource-snapshot", "snapshot": entry})
	}
}

func (w *traceWriter) assetAt(url string) Asset {
	if i := slices.IndexFunc(w.Assets, func(asset Asset) bool { return asset.URL == url }); i >= 0 {
		return w.Assets[i]
	}
	return Asset{}
}

// entry is an HTTP Archive entry for a request that began at a time.
func (w *traceWriter) entry(began result.Millis, exchange *result.Exchange, asset Asset) object {
	status := exchange.Status
	if asset.Body != nil {
		status = http.StatusOK // the viewer has no cache to answer a 304 from
	} else {
		asset = Asset{MIMEType: exchange.ResponseHeaders["Content-Type"], Body: []byte(exchange.ResponseBody)}
	}
	request := object{
		"method": exchange.Method, "url": exchange.URL, "httpVersion": "HTTP/1.1", "headers": headerList(exchange.RequestHeaders),
		"cookies": []any{}, "queryString": []any{}, "headersSize": -1, "bodySize": -1,
	}
	if exchange.RequestBody != "" {
		request["postData"] = object{"mimeType": exchange.RequestHeaders["Content-Type"], "text": exchange.RequestBody, "params": []any{}}
	}
	content := object{"mimeType": asset.MIMEType, "size": len(asset.Body)}
	if len(asset.Body) > 0 {
		content["_sha1"] = w.resource(asset.Body, zip.Deflate, "")
	}
	return object{
		"pageref": pageID, "_monotonicTime": clock(began), "_resourceType": strings.ToLower(exchange.Type), "time": exchange.Duration,
		"startedDateTime": w.Attempt.Started.Add(time.Duration(began) * time.Millisecond).UTC().Format(time.RFC3339Nano),
		"cache":           object{}, "timings": object{"send": 0, "wait": exchange.Duration, "receive": 0}, "request": request,
		"response": object{
			"status": cmp.Or(status, -1), "statusText": http.StatusText(status), "httpVersion": "HTTP/1.1", "content": content,
			"headers": headerList(exchange.ResponseHeaders), "cookies": []any{}, "headersSize": -1, "bodySize": len(asset.Body),
			"redirectURL": "", "_failureText": exchange.Error,
		},
	}
}

func headerList(headers map[string]string) []object {
	list := []object{}
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		list = append(list, object{"name": name, "value": headers[name]})
	}
	return list
}
