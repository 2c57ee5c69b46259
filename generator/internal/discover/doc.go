// Package discover proposes a configuration for a spec.
//
// It only chooses operations. Given the paths
//
//	/zones/{zone}/records       GET, POST
//	/zones/{zone}/records/{id}  GET, PATCH, DELETE
//	/zones/{zone}/export        POST
//
// it proposes
//
//	zone_record:
//	  create: POST /zones/{zone}/records
//	  read: GET /zones/{zone}/records/{id}
//	  update: PATCH /zones/{zone}/records/{id}
//	  delete: DELETE /zones/{zone}/records/{id}
//	  list: GET /zones/{zone}/records
//
// The shapes of the paths suggest candidates. Package infer then models each
// one, so what is proposed is known to generate, and what is left out has a
// reason. Nothing depends on the order of the spec.
package discover
