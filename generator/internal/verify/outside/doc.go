// Package outside reads, changes and deletes objects straight through the API, as
// someone other than Terraform would. It makes its calls with the runtime's own
// packages, in this process: no state, provider or hook comes between.
package outside
