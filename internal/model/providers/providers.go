// Package providers speaks to each maker's API through that maker's SDK. Only the command imports it.
package providers

import (
	"net/http"

	"sayso/internal/model"
)

// Connect makes the provider of a profile. The client retries, so the SDKs do not.
func Connect(profile model.Profile, client *http.Client) (model.Provider, error) {
	switch profile.Provider {
	case model.Anthropic:
		return newAnthropic(profile, client), nil
	case model.Google:
		return newGoogle(profile, client)
	}
	return newChat(profile, client), nil
}
