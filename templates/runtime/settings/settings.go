package settings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Settings hold what was read from a provider block and the environment.
type Settings struct {
	// Connection may still be changed before Client is called.
	Connection Connection
	// Secrets are kept out of errors and logs. More may be added.
	Secrets  []string
	Problems []Problem

	values Values
	config client.Config
}

// Read reads the named provider's block, in which nothing may be unknown.
func Read(provider string, spec api.Provider, block value.Value) *Settings {
	return Resolve(provider, spec, block).Read()
}

// Read checks the values, and prepares a connection with them.
func (v Values) Read() *Settings {
	s := &Settings{values: v, Secrets: v.secrets(), Problems: slices.Clone(v.problems)}
	s.readConnection()
	s.readAuth()
	s.checkTypes()
	return s
}

// Client returns the client that the settings describe, and may add to Problems.
// Without an endpoint the client is unusable, which is no problem until a call is made.
func (s *Settings) Client(userAgent string) *client.Client {
	if endpoint := s.values.all.ByKey("endpoint"); s.Connection.Endpoint == "" {
		return client.Unusable(fmt.Errorf("the API's address is missing: set %s in the provider block%s", endpoint.Name, s.values.otherWaysToSet(endpoint)))
	}
	s.config.Secrets = s.Secrets
	s.config.Servers = s.readServers()
	connected, err := connect(s.config, s.Connection, s.values.spec, userAgent)
	if err != nil {
		s.reject("endpoint", err.Error())
		return client.Unusable(s.Problems[0])
	}
	return connected
}

// text returns the scalar setting with a key, or "" if it has no value.
func (s *Settings) text(key string) string { return s.values.byKey[key].value.Text() }

// wholeNumber returns a setting as a whole number. Like flag and duration, it adds a problem for a bad value.
func (s *Settings) wholeNumber(key string) int {
	n, err := strconv.Atoi(s.text(key))
	if err != nil || n < 0 {
		s.reject(key, "must be a whole number, 0 or more")
	}
	return n
}

func (s *Settings) flag(key string) bool {
	on, err := strconv.ParseBool(s.text(key))
	if err != nil {
		s.reject(key, "must be true or false")
	}
	return on
}

func (s *Settings) duration(key string) time.Duration {
	d, err := time.ParseDuration(s.text(key))
	if err != nil || d <= 0 {
		s.reject(key, `must be a length of time, such as "30s" or "2m"`)
	}
	return d
}

// checkTypes rejects text from the environment that is not of its setting's type. Hand-written
// code would otherwise see ACME_DRY_RUN=yes as not set.
func (s *Settings) checkTypes() {
	faults := map[api.SettingType]string{api.BoolSetting: "must be true or false", api.NumberSetting: "must be a whole number"}
	for _, setting := range s.values.all {
		isRejected := slices.ContainsFunc(s.Problems, func(p Problem) bool { return p.Key == setting.Key })
		hasWrongType := !s.values.byKey[setting.Key].value.IsNull() && s.values.Get(setting.Key).IsNull()
		if hasWrongType && !isRejected {
			s.reject(setting.Key, faults[setting.Type])
		}
	}
}

// reject records a bad setting. The fault is in words that follow its name.
func (s *Settings) reject(key, fault string) {
	s.Problems = append(s.Problems, s.values.problem(key, fault))
}

// UnknownError returns an error if a setting is not known until apply. No call can be made
// then: to fall back to a default would send it to the wrong server, or as the wrong user.
func UnknownError(block value.Value) error {
	if !block.HasUnknown() {
		return nil
	}
	var names []string
	for _, name := range block.Keys() {
		if block.Field(name).HasUnknown() {
			names = append(names, name)
		}
	}
	return fmt.Errorf("the provider's configuration is not known until apply (%s), so the API cannot be called yet. "+
		"First apply what the provider block depends on, with -target", strings.Join(names, ", "))
}
