package words_test

import (
	"testing"

	"sayso/internal/words"
)

func TestRetold(t *testing.T) {
	for _, c := range []struct{ page, report, want string }{
		{"Your name and code didn't match. Please try again.", "the name and code do not match", "name and code didn't match"},
		{"Ensure this value has at least 4 letters", "it must be at least 4 letters", "at least 4 letters"},
		{"No open tasks in this list.", "there are no open tasks in this list", "No open tasks in this list"},
		{"Post 'Tea' has been created and published.", "'Tea' was published", "'Tea' has been created and published"},
		{"Project 'Apollo 2' already exists", "the project already exists", "Project 'Apollo 2' already exists"},
		{"Invalid email address", "the email is invalid", "Invalid email"},
		{"Ensure this value is at least 0", "it must be at least 0", "at least 0"},
		{"Are you sure you want to leave? Yes No", "whether you are sure", "sure"},
		{"The order could not be saved", "the order was not saved", "order could not be saved"},
		{"Could not save: the name is not valid", "the name is not valid", "name is not valid"},

		{"The order was not saved", "the order was saved", ""},
		{"Failed to get the order saved", "the order was saved", ""},
		{"The order was saved", "the order was not saved", ""},
		{"The name is valid, the email is not", "the name is not valid", ""},
		{"The order will be deleted", "the order was deleted", ""},
		{"The order is being deleted", "the order was deleted", ""},
		{"Password changed", "the password must be changed", ""},
		{"Ada was kept, but Bob was deleted", "Ada was deleted", ""},
		{"Ada was kept. Bob was deleted", "Ada was deleted", ""},
		{"Ada\nDeleted", "Ada was deleted", ""},
		{"The end must be after the start", "the start must be after the end", ""},
		{"It must have at least 40 letters", "it must have at least 4 letters", ""},
		{"The balance is -5", "the balance is 5", ""},
		{"Moved from Done to Open", "it was moved to Done", ""},
		{"Do you want the order deleted?", "the order was deleted", ""},
		{"Order deleted", "whether the order is deleted", ""},
		{"Plan B was deleted", "Plan A was deleted", ""},
		{"Error loading saved settings", "the settings were saved", ""},
		{"Error while the order was saved", "the order was saved", ""},
		{"Order saved unsuccessfully", "the order was saved successfully", ""},
		{"0 orders were deleted", "the orders were deleted", ""},
		{"Copy of Teapot was deleted", "Teapot was deleted", ""},
		{"Teapot Large was deleted", "Teapot was deleted", ""},
		{"Teapot was already deleted", "Teapot was deleted", ""},
		{"Email is valid, password is invalid", "the email is invalid", ""},
		{"Company name is required", "the name is required", ""},
		{"Bob removed Ada", "Bob was removed", ""},
		{"Ada invited you", "Ada was invited", ""},
		{"No payment needed", "payment failed", ""},
		{"Your order can be cancelled", "the order will be cancelled", ""},
		{"Changes are saved automatically", "the changes were saved", ""},
		{"Notify me when in stock", "it is in stock", ""},
		{"Back in stock soon", "it is in stock", ""},
		{"0 in stock", "they are in stock", ""},
		{"You get a receipt once your order is confirmed", "the order is confirmed", ""},
		{"Products Deleted", "the product was deleted", ""},
		{"Your account will not be deleted", "the account cannot be deleted", ""},
		{"Anything", "it is", ""},
	} {
		if got := words.Retold(c.page, c.report); got != c.want {
			t.Errorf("Retold(%q, %q) = %q, want %q", c.page, c.report, got, c.want)
		}
	}
}
