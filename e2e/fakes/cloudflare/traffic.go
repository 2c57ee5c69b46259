package cloudflare

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/templates/runtime/value"
)

var recordDefaults = value.MustParse(`{"ttl": 1, "proxied": false, "comment": null, "tags": [], "meta": {"auto_added": false}}`)

func writeRecord(r *fake.Request, old, next value.Value) (value.Value, error) {
	kind := next.Field("type").Text()
	proxiable := slices.Contains([]string{"A", "AAAA", "CNAME"}, kind)
	if r.JSON.Has("proxied") && !proxiable {
		return value.Null, fmt.Errorf("a record of type %s has no proxied setting", kind)
	}
	if kind == "SRV" {
		if r.JSON.Has("content") {
			return value.Null, errors.New("the content of an SRV record comes from its data")
		}
		data := next.Field("data")
		content := []string{data.Field("weight").Text(), data.Field("port").Text(), data.Field("target").Text()}
		next = next.With("content", value.String(strings.Join(content, " ")))
	}
	if next.Field("content").IsEmpty() {
		return value.Null, errors.New("a record needs content")
	}
	return stamp(old, fake.Overlay(recordDefaults, next)).
		With("name", qualify(next.Field("name"))).
		With("proxiable", value.Bool(proxiable)), nil
}

var loadBalancerDefaults = value.MustParse(`{
	"description": "", "enabled": true, "proxied": false, "ttl": 30, "steering_policy": "off", "session_affinity": "none",
	"session_affinity_attributes": {"samesite": "Auto", "secure": "Auto", "drain_duration": 0, "zero_downtime_failover": "none"},
	"adaptive_routing": {"failover_across_pools": false}, "location_strategy": {"mode": "pop", "prefer_ecs": "proximity"},
	"random_steering": {"default_weight": 1}, "region_pools": {}, "pop_pools": {}, "country_pools": {}
}`)

func writeLoadBalancer(_ *fake.Request, old, next value.Value) (value.Value, error) {
	if next.Field("default_pools").IsEmpty() || next.Field("fallback_pool").Kind() != value.KindString {
		return value.Null, errors.New("a load balancer needs default_pools, and a pool's id as fallback_pool")
	}
	for _, key := range []string{"steering_policy", "session_affinity"} {
		if strings.Contains(next.Field(key).Text(), `"`) {
			return value.Null, fmt.Errorf("%s is not valid", key)
		}
	}
	next = stamp(old, fake.MergePatch(loadBalancerDefaults, next)).With("name", qualify(next.Field("name")))
	if next.Has("rules") {
		next = next.With("rules", prioritize(next.Field("rules").Items()))
	}
	return next, nil
}

// prioritize numbers rules in their order, unless one has a priority, even 0.
func prioritize(rules []value.Value) value.Value {
	explicit := slices.ContainsFunc(rules, func(rule value.Value) bool { return rule.Has("priority") })
	var numbered []value.Value
	for i, rule := range rules {
		priority := value.Int(int64(10 * i))
		if explicit {
			priority = rule.Field("priority").Or(value.Int(0))
		}
		numbered = append(numbered, fake.Overlay(value.MustParse(`{"disabled": false}`), rule).With("priority", priority))
	}
	return value.List(numbered...)
}
