package words

import "testing"

func TestContainsMatchesWholeWordsAndNumbers(t *testing.T) {
	for _, c := range []struct {
		text, phrase string
		want         bool
	}{
		{"11 items left", "1 item", false},
		{"1 item left", "1 ITEM", true},
		{"Total $44.99", "$44", false},
		{"Total $44.99", "99", false},
		{"Total 44.", "44", true},
		{"http://10.0.0.1:8080", "10.0.0.1", true},
		{"http://10.0.0.12:8080", "10.0.0.1", false},
		{"1,200 rows", "200 rows", false},
		{"Balance -$5", "$5", false},
		{"Balance -$5", "5", false},
		{"SKU KIT-5", "5", true},
		{"You can't edit", "you can", false},
		{"Bob’s  page", "bob's page", true},
		{"Unsubscribe", "subscribe", false},
		{"Cafe\u0301 open", "café", true},
		{"東京都に行く", "東京", true},
		{"at 12:30", "30", false},
		{"jo.ann@x.com", "ann@x.com", false},
		{"ann@x.com.au", "ann@x.com", false},
		{"Mail ann@x.com.", "ann@x.com", true},
		{"Non-refundable", "refundable", false},
		{"setup.zip.part", "setup.zip", false},
		{"Saved setup.zip. Open it?", "setup.zip", true},
		{"PO-7-B", "PO-7", false},
		{"PO-7 - Boxes", "PO-7", true},
		{"in 4–6 weeks", "6 weeks", false},
		{"1-10 of 25", "10 of 25", true},
		{"anything", "", false},
	} {
		if got := Contains(c.text, c.phrase); got != c.want {
			t.Errorf("Contains(%q, %q) = %v", c.text, c.phrase, got)
		}
	}
}

func TestNearestCountsASwapAsOneEdit(t *testing.T) {
	if got := Nearest("clcik", []string{"check", "click"}); got != "click" {
		t.Errorf("got %q", got)
	}
	if got := Nearest("purchase", []string{"check", "click"}); got != "" {
		t.Errorf("got %q", got)
	}
}
