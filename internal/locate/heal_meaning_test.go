package locate

import (
	"strings"
	"testing"

	"sayso/internal/element"
)

func eachPair(list string, check func(before, after string)) {
	for pair := range strings.SplitSeq(strings.ReplaceAll(strings.TrimSpace(list), "\n", "|"), "|") {
		before, after, _ := strings.Cut(pair, ">")
		check(strings.TrimSpace(before), strings.TrimSpace(after))
	}
}

func TestAChangeOfMeaningIsNoRenaming(t *testing.T) {
	eachPair(`
		Approve > Reject | Subscribe > Unsubscribe | Sign in > Sign up | Log in > Log out | Send > Abbrechen | Next > Back
		Pay $40.00 > Pay $400.00 | Pay $40 > Pay €40 | Pay $40 > Pay now | Inbox (2) > Inbox (3) | Buy two > Buy three
		Save > Save and delete | Save > Save & close | Save and continue > Save | Save > Don't save | Save > Save as draft
		Delete > Delete all | Delete > Delete permanently | Delete comment > Delete account | Archive > Delete | Delete > Archive
		Save > Publish | Save > Print | Continue > Pay now | Review order > Place order | Next > Finish | Export > Import
		Follow > Following | Saved > Save | Add to cart > Sold out | Save > undefined | Save > form.save_label | Buy > Log in to buy
		Add to cart > Add to wishlist | Export CSV > Export PDF | Billing address > Shipping address | Start date > End date
		Ship to > Ship from | First name > Last name | Turn on > Turn off | Move up > Move down | Pay monthly > Pay yearly
		New password > Confirm password | Make public > Make private | Invite Bob > Invite Rob | Email me > Do not email me
		Promote > Demote | Attach > Detach | Mark as read > Mark as unread | Show details > Hide details | Password > Confirm password | Email > Recovery email
		Merge > Merge with conflicts | Pay > Pay quarterly | Refund > Partial refund | Height (cm) > Height (in feet) | Flag as spam > Flag as urgent
		Hand over to me > Hand over to support | Net pay > Gross pay`,
		func(before, after string) {
			if NotARenaming(before, after) == "" {
				t.Errorf("%q may become %q", before, after)
			}
		})
}

func TestOtherWordsForTheSameThingAreARenaming(t *testing.T) {
	eachPair(`
		Sign in > Log in | Submit > Send | Delete > Remove | Next > Continue | Finish > Done | Add to cart > Add to bag
		Save > Save changes | Add Task > Create task | Export > Download CSV | Remember me > Keep me signed in | Save > Enregistrer
		Surname > Last name | ZIP code > Postcode | Phone > Mobile number | Clear completed (2) > Clear completed | Log out > Sign out
		Register > Create account | Place order > Complete purchase | Checkout > Proceed to checkout | Cancel > No thanks
		Mark all as complete > Toggle all | Save and continue > Save & next | Confirm password > Repeat password | Add another line > Add line
		Pay > Pay securely | Move to basket > Move to bag | Phone (optional) > Mobile (required)`,
		func(before, after string) {
			likeness := parsePhrasing(before).likeness(parsePhrasing(after))
			if reason := NotARenaming(before, after); reason != "" || likeness < 0.5 {
				t.Errorf("%q to %q: likeness %.2f, %s", before, after, likeness, reason)
			}
		})
}

func TestMarkupKeepsNothingThatVariesBetweenRuns(t *testing.T) {
	for _, c := range []struct{ got, want element.Attrs }{
		{element.Attrs{ID: ":r1f:", Class: "btn css-1x2y3z sc-bdVaJa gAVopL Button_primary__3xK9a is-active"}, element.Attrs{Class: "btn Button_primary"}},
		{element.Attrs{ID: "row-417", Href: "http://localhost:8123/orders/417?tab=lines&token=abc"}, element.Attrs{ID: "row-*", Href: "/orders/*?tab=lines&token=*"}},
		{element.Attrs{ID: "saveButton", Href: "https://en.wikipedia.org/wiki/Tea"}, element.Attrs{ID: "saveButton", Href: "wikipedia:/wiki/Tea"}},
		{element.Attrs{ID: "9b1deb4d-3b7d-4bad-9bdd-2b0d7b3dcb6d", Href: "javascript:void(0)"}, element.Attrs{}},
	} {
		f := MarkupOf(c.got, "http://localhost:8123/")
		if got := (element.Attrs{ID: f.ID, Class: f.Class, Href: f.Href}); got != c.want {
			t.Errorf("got %+v, want %+v", got, c.want)
		}
	}
}
