// Package adopt rewrites a proposed configuration so that it keeps the schema of a
// hand-written provider.
//
// Given discovery's entry repo_hook, and a schema dump that has
//
//	resource acme_repository_webhook
//	  repository  string, required
//	  url         string, optional
//	  id          string, optional and computed
//
// it writes
//
//	repository_webhook:
//	  create: POST /repos/{repo}/hooks
//	  read: GET /repos/{repo}/hooks/{id}
//	  attributes:
//	    id: {type: string}
//	    repo: {name: repository}
//	    url: {wire: config.url, mode: optional}
//
// It has three steps. Pairing (pair.go) finds the field for each old attribute. Matching
// (match.go) scores each candidate by its name and by that pairing, and takes only a clear
// winner, since a wrong match would aim users' state at other objects. Rewriting (rewrite.go)
// turns the pairs into overrides, and keeps those that inference accepts. Whatever a step
// cannot settle becomes a [Finding].
package adopt
