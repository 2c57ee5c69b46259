package cloudflare

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/templates/runtime/value"
)

func (a *API) writeRuleset(_ *fake.Request, old, next value.Value) (value.Value, error) {
	fixed := fake.Only(old, "name", "kind", "phase")
	for key, was := range fixed.Fields() {
		if !next.Field(key).Or(was).Equal(was) {
			return value.Null, fmt.Errorf("the %s of a ruleset cannot change", key)
		}
	}
	rules := fake.Each(next.Field("rules"), func(rule value.Value) value.Value { return a.writeRule(old.Field("rules").Items(), rule) })
	return newVersion(old, fake.Overlay(value.MustParse(`{"description": ""}`), next, fixed)).With("rules", rules), nil
}

// writeRule keeps a rule's id only when the request gives its id or its ref.
func (a *API) writeRule(existing []value.Value, rule value.Value) value.Value {
	var old value.Value
	if i := slices.IndexFunc(existing, func(e value.Value) bool {
		return e.Field("id").Equal(rule.Field("id")) || e.Field("ref").Equal(rule.Field("ref"))
	}); i >= 0 {
		old = existing[i]
	}
	id := old.Field("id").Or(a.newID())
	rule = fake.Overlay(value.MustParse(`{"enabled": true}`), rule).With("id", id).With("ref", rule.Field("ref").Or(id))
	if rule.Equal(fake.Without(old, "version", "last_updated")) {
		return old
	}
	return newVersion(old, rule)
}

func newVersion(old, next value.Value) value.Value {
	return next.With("version", value.String(fake.Next(old.Field("version")).Text())).With("last_updated", fake.Now())
}

// writePageRule gives a bare host name its slash.
func writePageRule(_ *fake.Request, old, next value.Value) (value.Value, error) {
	targets := fake.Each(next.Field("targets"), func(target value.Value) value.Value {
		if url := target.At("constraint.value").Text(); !strings.Contains(url, "/") {
			return target.With("constraint.value", value.String(url+"/"))
		}
		return target
	})
	defaults := value.MustParse(`{"priority": 1, "status": "disabled"}`)
	return stamp(old, fake.Overlay(defaults, next)).With("targets", targets), nil
}

var applicationDefaults = value.MustParse(`{
	"session_duration": "24h", "app_launcher_visible": true, "auto_redirect_to_identity": false, "enable_binding_cookie": false,
	"http_only_cookie_attribute": true, "options_preflight_bypass": false, "allowed_idps": [], "tags": [], "policies": []
}`)

func (a *API) writeApplication(_ *fake.Request, old, next value.Value) (value.Value, error) {
	for _, policy := range next.Field("policies").Items() {
		if policy.Has("decision") && (policy.Field("include").IsEmpty() || slices.ContainsFunc(policy.Field("include").Items(), value.Value.IsEmpty)) {
			return value.Null, errors.New("a policy needs an include, and each of its rules a kind")
		}
	}
	var precedence value.Value
	next = fake.Overlay(applicationDefaults, next)
	policies := fake.Each(next.Field("policies"), func(policy value.Value) value.Value {
		precedence = fake.Next(precedence)
		defaults := value.MustParse(`{"exclude": [], "require": []}`).With("id", a.newID()).With("precedence", precedence)
		return fake.Overlay(defaults, policy)
	})
	return next.With("policies", policies).
		With("self_hosted_domains", next.Field("self_hosted_domains").Or(value.List(next.Field("domain")))).
		With("aud", old.Field("aud").Or(a.newID())).
		With("created_at", old.Field("created_at").Or(fake.Now())).
		With("updated_at", fake.Now()), nil
}
