package result

// Event is an entry in an attempt's ordered log. One of its pointers is set.
type Event struct {
	At       Millis     `json:"atMs"` // from the attempt's start
	Step     int        `json:"step"` // index in Attempt.Steps
	Console  *Console   `json:"console,omitempty"`
	Request  *Request   `json:"request,omitempty"`
	Exchange *Exchange  `json:"exchange,omitempty"`
	Model    *ModelCall `json:"model,omitempty"`
}

// Console is a message that the page logged, or an exception that it did not catch.
type Console struct {
	Level string `json:"level" secret:"-"` // "log", "warning", "error", "exception" and so on
	Text  string `json:"text"`
}

// Request is a request that the page sent.
type Request struct {
	Method   string `json:"method" secret:"-"`
	URL      string `json:"url"`
	Type     string `json:"type" secret:"-"` // "Document", "Fetch", "XHR", "Script" and so on
	Status   int    `json:"status,omitempty"`
	Error    string `json:"error,omitempty"`
	Duration Millis `json:"durationMs"`
}

// Exchange is the request of an API step, and its reply. Bodies are trimmed.
type Exchange struct {
	Request
	RequestHeaders  map[string]string `json:"requestHeaders,omitempty"`
	RequestBody     string            `json:"requestBody,omitempty"`
	ResponseHeaders map[string]string `json:"responseHeaders,omitempty"`
	ResponseBody    string            `json:"responseBody,omitempty"`
}

// ModelCall is one question to a model.
type ModelCall struct {
	Purpose      string   `json:"purpose"`
	Provider     string   `json:"provider"`
	Model        string   `json:"model"`
	InputTokens  int      `json:"inputTokens"`
	OutputTokens int      `json:"outputTokens"`
	CostUSD      *float64 `json:"costUsd,omitempty"` // unset when the model's price is not known
	Duration     Millis   `json:"durationMs"`
	Answer       string   `json:"answer,omitempty"`
	Confidence   float64  `json:"confidence,omitempty"`
	Evidence     []string `json:"evidence,omitempty"`
}
