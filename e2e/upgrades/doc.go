// Package upgrades takes one provider through three releases, and proves with real
// Terraform that each plans empty from older state and still sees drift.
package upgrades
