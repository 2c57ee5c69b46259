package settings

import (
	"fmt"
	"os"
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

	provider string
	spec     api.Provider
	block    value.Value
	config   client.Config
}

// Problem is a bad setting. It never quotes the value.
type Problem struct {
	// Setting is empty when the value came from the environment.
	Setting string
	message string
}

func (p Problem) Error() string { return p.message }

// Read reads the named provider's block, in which nothing may be unknown.
func Read(provider string, spec api.Provider, block value.Value) *Settings {
	s := &Settings{provider: provider, spec: spec, block: block}
	s.readConnection()
	s.readAuth()
	return s
}

// Client returns the client that the settings describe, and may add to Problems.
// Without an endpoint the client is unusable, which is no problem until a call is made.
func (s *Settings) Client(userAgent string) *client.Client {
	if s.Connection.Endpoint == "" {
		return client.Unusable(fmt.Errorf("the API's address is missing: set endpoint in the provider block, or %s", s.env("endpoint")))
	}
	s.config.Secrets = s.Secrets
	s.config.Servers = s.readServers()
	connected, err := connect(s.config, s.Connection, s.spec, userAgent)
	if err != nil {
		s.reject("endpoint", err.Error())
		return client.Unusable(s.Problems[0])
	}
	return connected
}

func (s *Settings) env(name string) string { return api.Setting{Name: name}.Env(s.provider) }

// text returns a scalar setting. One that the block sets, even to "", takes
// neither the environment's value nor the fallback.
func (s *Settings) text(name, fallback string) string {
	if configured := s.block.Field(name); !configured.IsNull() {
		return configured.Text()
	}
	if text := os.Getenv(s.env(name)); text != "" {
		return text
	}
	return fallback
}

// isSet reports whether the block or the environment gives a setting.
func (s *Settings) isSet(name string) bool {
	return !s.block.Field(name).IsNull() || os.Getenv(s.env(name)) != ""
}

func (s *Settings) count(name string, fallback int) int {
	n, err := strconv.Atoi(s.text(name, strconv.Itoa(fallback)))
	if err != nil || n < 0 {
		s.reject(name, "must be a whole number, 0 or more")
	}
	return n
}

func (s *Settings) flag(name string) bool {
	on, err := strconv.ParseBool(s.text(name, "false"))
	if err != nil {
		s.reject(name, "must be true or false")
	}
	return on
}

func (s *Settings) duration(name string, fallback time.Duration) time.Duration {
	d, err := time.ParseDuration(s.text(name, fallback.String()))
	if err != nil || d <= 0 {
		s.reject(name, `must be a length of time, such as "30s" or "2m"`)
	}
	return d
}

// reject records a bad setting, as in "max_retries must be a whole number". If the value
// came from the environment, the message names the variable instead.
func (s *Settings) reject(name, fault string) {
	problem := Problem{Setting: name, message: name + " " + fault}
	if s.block.Field(name).IsNull() && os.Getenv(s.env(name)) != "" {
		problem = Problem{message: s.env(name) + ", in the environment, " + fault}
	}
	s.Problems = append(s.Problems, problem)
}

// Unknown returns an error if a setting is not known until apply. No call can be made
// then: to fall back to a default would send it to the wrong server, or as the wrong user.
func Unknown(block value.Value) error {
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
