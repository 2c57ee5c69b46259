//go:build unix

package servers

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Kubernetes is an API server with no controllers and no nodes: it validates,
// defaults and stores objects, and runs nothing. Its PATCH is a merge patch.
type Kubernetes struct {
	Server
	process *process
}

// StartKubernetes runs etcd and kube-apiserver until the test ends.
func StartKubernetes(t testing.TB) *Kubernetes {
	t.Helper()
	dir, ports := t.TempDir(), freePorts(t, 3)
	k := &Kubernetes{Server: Server{
		Endpoint: "https://127.0.0.1:" + ports[0], Token: rand.Text(),
		scheme: "Bearer", patchType: "application/merge-patch+json",
	}}
	storage, peer := "http://127.0.0.1:"+ports[1], "http://127.0.0.1:"+ports[2]
	start(t, exec.Command(program(t, "etcd"), "--data-dir="+filepath.Join(dir, "etcd"),
		"--listen-client-urls="+storage, "--advertise-client-urls="+storage,
		"--listen-peer-urls="+peer, "--initial-advertise-peer-urls="+peer, "--initial-cluster=default="+peer))

	tokens, key := filepath.Join(dir, "tokens.csv"), filepath.Join(dir, "accounts.key")
	must(t, os.WriteFile(tokens, []byte(k.Token+",operator,1,system:masters\n"), 0o600))
	must(t, os.WriteFile(key, newSigningKey(t), 0o600))
	k.process = start(t, exec.Command(program(t, "kube-apiserver"), "--etcd-servers="+storage,
		"--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--secure-port="+ports[0], "--cert-dir="+dir,
		"--endpoint-reconciler-type=none", "--service-cluster-ip-range=10.0.0.0/24",
		"--anonymous-auth=false", "--authorization-mode=RBAC", "--token-auth-file="+tokens,
		"--service-account-issuer="+k.Endpoint, "--service-account-key-file="+key, "--service-account-signing-key-file="+key))
	k.process.await(t, func() bool {
		return k.trust(filepath.Join(dir, "apiserver.crt")) && k.Answers("/readyz") && k.Answers("/api/v1/namespaces/default")
	})
	return k
}

func newSigningKey(t testing.TB) []byte {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	der, err := x509.MarshalECPrivateKey(key)
	must(t, err)
	return pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: der})
}

// trust takes the certificate that the server makes for itself, once it is written.
func (k *Kubernetes) trust(file string) bool {
	certificates, _ := os.ReadFile(file)
	roots := x509.NewCertPool()
	k.CACert = string(certificates)
	k.client = newClient(&http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}})
	return roots.AppendCertsFromPEM(certificates)
}

// Spec returns the OpenAPI document of a group and version, such as "apis/apps/v1".
func (k *Kubernetes) Spec(t testing.TB, groupVersion string) string {
	t.Helper()
	return k.fetch(t, http.MethodGet, k.Endpoint+"/openapi/v3/"+groupVersion, "")
}

// Define installs a CustomResourceDefinition, given as YAML, and waits until its objects are served.
func (k *Kubernetes) Define(t testing.TB, definition string) {
	t.Helper()
	var decoded map[string]any
	must(t, yaml.Unmarshal([]byte(definition), &decoded))
	body, err := json.Marshal(decoded)
	must(t, err)
	spec := k.Do(t, "POST /apis/apiextensions.k8s.io/v1/customresourcedefinitions", string(body)).Field("spec")
	k.process.await(t, func() bool { return k.Answers(collectionOf(spec)) })
}

func collectionOf(spec value.Value) string {
	return "/apis/" + spec.At("group").Text() + "/" + spec.At("versions.0.name").Text() + "/" + spec.At("names.plural").Text()
}
