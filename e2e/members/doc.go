// Package members tests objects that have no GET of their own: memberships, switches, what a
// parent adds by actions, and RPC calls. It uses a provider that init makes from testdata/api.yaml.
package members
