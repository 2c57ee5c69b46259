// Package cloudflare fakes Cloudflare's API for the zone example.com: DNS
// records, load balancers, rulesets, page rules and Access applications.
package cloudflare
