package generator

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
)

func TestInitFromAURL(t *testing.T) {
	const thing = "{$ref: ../common/thing.yaml}"
	mux := http.NewServeMux()
	mux.Handle("/latest", http.RedirectHandler("/docs/v1/api", http.StatusFound))
	mux.HandleFunc("/docs/v1/api", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `openapi: 3.0.3
paths:
  /things: {post: {requestBody: %[1]s, responses: {201: %[1]s}}}
  /things/{id}: {get: {responses: {200: %[1]s}}, delete: {responses: {204: {}}}}`, thing)
	})
	mux.HandleFunc("/docs/common/thing.yaml", func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "s3cr3t-value" {
			w.WriteHeader(http.StatusUnauthorized)
		}
		fmt.Fprint(w, "content: {application/json: {schema: {properties: {id: {type: string, readOnly: true}, name: {type: string}}}}}")
	})
	server := httptest.NewServer(mux)
	defer server.Close()
	e := evolving{t, t.TempDir()}
	opts := InitOptions{Dir: e.dir, Name: "acme", Module: "example.com/acme", Spec: server.URL + "/latest"}

	_, err := Init(opts)
	e.expect(fmt.Sprint(err), "/docs/common/thing.yaml: the server answered 401")

	opts.Spec = strings.Replace(opts.Spec, "://", "://me:s3cr3t-value@", 1) + "?token=s3cr3t-value"
	result, err := Init(opts)
	e.must(err)
	command := "curl -fsSL -o specs/v1/latest.yaml '" + strings.Replace(server.URL, "://", "://REDACTED@", 1) + "/latest?token=REDACTED'"
	e.expect(fmt.Sprint(result.Resources, result.Refetch), "[thing]", command)
	e.expect(e.read(ConfigFile), command, "spec: specs/v1/latest.yaml")
	e.must(fs.WalkDir(os.DirFS(e.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.Contains(name+e.read(name), "s3cr3t-value") {
			t.Errorf("%s holds the secret", name)
		}
		return err
	}))

	server.Close()
	out, err := Generate(GenerateOptions{Config: e.config()})
	e.must(err)
	if diff, err := out.Diff(); diff != "" || err != nil {
		t.Errorf("offline, generate gives %v and\n%s", err, diff)
	}
	e.replace(ConfigFile, "spec: specs/", "spec: "+server.URL+"/")
	_, err = Generate(GenerateOptions{Config: e.config()})
	e.expect(fmt.Sprint(err), "only init uses the network")
}
