package infer_test

import "testing"

func TestBeingASingletonDoesNotDependOnStaysReadable(t *testing.T) {
	body := object("theme: STR")
	specText := paths("PUT /repos/{repo}/settings", op(body, body), "GET /repos/{repo}/settings", op("", body), "DELETE /repos/{repo}/settings", op("", ""))
	for override, wantStays := range map[string]bool{"": true, ", stays_readable: false": false} {
		r := provider(t, specText, `resources: {settings: {create: "PUT /repos/{repo}/settings", read: "GET /repos/{repo}/settings",
  delete: "DELETE /repos/{repo}/settings"`+override+"}}").Resources[0]
		if !r.IsSingleton || r.API.StaysReadable != wantStays {
			t.Errorf("with %q, IsSingleton is %t and StaysReadable is %t", override, r.IsSingleton, r.API.StaysReadable)
		}
	}
}

func TestMetadataDescribesOnlyAnObjectLikeThoseOfKubernetes(t *testing.T) {
	for properties, want := range map[string]bool{
		"metadata: " + object("uid: STR"):                             false,
		"kind: STR, metadata: " + object("uid: STR"):                  false,
		"apiVersion: STR, kind: STR, metadata: " + object("uid: STR"): true,
		"metadata: " + object("uid: STR, resourceVersion: STR"):       true,
	} {
		specText, configText := thing{create: object("size: STR"), read: object("size: STR, " + properties)}.texts()
		if got := provider(t, specText, configText).Resources[0].Root.Find("metadata.uid").Traits.Stable; got != want {
			t.Errorf("in {%s}, metadata.uid is stable: %t", properties, got)
		}
	}
}
