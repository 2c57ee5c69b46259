// Package preview says what the next release of a provider would make of real state, with no build and no network.
//
// Each object takes the way that it takes in the provider, through the runtime's own code: the state
// upgrade, the parts that its id holds, the address in its private record, and the request. So
//
//	{"id": "acme:REGION"}    gives    GET /orgs/acme/variables/REGION
//
// The request is then held against the spec, since an old id such as "3/17" makes a URL that can only
// answer 404, and the provider would take the object for deleted.
package preview
