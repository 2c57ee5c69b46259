package rancher

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/templates/runtime/value"
)

const group = "provisioning.cattle.io/v1"

// API is a running fake. Its clusters are stored by name.
type API struct {
	*fake.Server
	Clusters *fake.Collection
}

// Start starts a fake with no clusters.
func Start() *API {
	a := &API{Server: fake.NewServer()}
	a.Intercept(requirePatchType)
	a.Intercept(fake.RequireToken("Bearer "))
	a.Clusters = a.Mount("/apis/"+group+"/namespaces/{namespace}/clusters", &fake.Collection{
		IDField:      "metadata.name",
		NewID:        func(_ int, body value.Value) value.Value { return body.At("metadata.name") },
		Write:        writeCluster,
		ListEnvelope: "items",
	})
	return a
}

// Env returns the settings that point a provider named rancher at the fake.
func (a *API) Env() []string {
	return []string{"RANCHER_ENDPOINT=" + a.URL, "RANCHER_TOKEN=" + fake.Token}
}

func requirePatchType(r *fake.Request, next fake.Handler) fake.Reply {
	if r.Method == http.MethodPatch && r.Header.Get("Content-Type") != "application/merge-patch+json" {
		return fake.Error(http.StatusUnsupportedMediaType, "PATCH needs a patch media type")
	}
	return next(r)
}

func writeCluster(r *fake.Request, old, next value.Value) (value.Value, error) {
	if next.Field("kind").Text() != "Cluster" || next.Field("apiVersion").Text() != group {
		return value.Null, errors.New("kind or apiVersion is missing")
	}
	version := old.At("metadata.resourceVersion")
	if !next.At("metadata.resourceVersion").Equal(version) {
		return value.Null, errors.New("metadata.resourceVersion must be the current one")
	}
	if s3 := next.At("spec.rkeConfig.etcd.s3"); s3.Has("bucket") && s3.Field("bucket").IsEmpty() {
		return value.Null, errors.New("spec.rkeConfig.etcd.s3.bucket must not be empty")
	}

	name := next.At("metadata.name").Text()
	generation := fake.Next(old.At("metadata.generation"))
	status := fmt.Sprintf(`{"ready": true, "clusterName": "c-m-%s", "observedGeneration": %s}`, name, generation)
	return next.With("status", value.MustParse(status)).
		With("metadata.namespace", value.String(r.PathValue("namespace"))).
		With("metadata.uid", value.String("uid-"+name)).
		With("metadata.generation", generation).
		With("metadata.resourceVersion", value.String(fake.Next(version).Text())).
		With("metadata.creationTimestamp", old.At("metadata.creationTimestamp").Or(fake.Now())), nil
}
