// Package fleet fakes Kibana's Fleet API: agent policies, and package policies
// whose inputs come back in a new order on every read.
package fleet
