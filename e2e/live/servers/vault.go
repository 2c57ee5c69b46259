//go:build unix

package servers

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"os/exec"
	"testing"
)

// Vault is a running Vault that keeps everything in memory. It has the AppRole
// method at auth/approle, and the PKI and transit engines at pki and transit.
type Vault struct{ Server }

// StartVault runs a Vault until the test ends.
func StartVault(t testing.TB) *Vault {
	t.Helper()
	address, token := "127.0.0.1:"+freePorts(t, 1)[0], rand.Text()
	cmd := exec.Command(program(t, "vault"), "server", "-dev", "-dev-no-store-token", "-dev-listen-address", address, "-dev-root-token-id", token)
	cmd.Env = []string{"HOME=" + t.TempDir()}
	v := &Vault{Server{Endpoint: "http://" + address + "/v1", Token: token, scheme: "Bearer", client: newClient(&http.Transport{})}}
	// The engine at secret is the last thing that a development server sets up.
	start(t, cmd).await(t, func() bool { return v.Answers("/secret/config") })
	for kind, table := range map[string]string{"approle": "auth", "pki": "mounts", "transit": "mounts"} {
		v.Do(t, fmt.Sprintf("POST /sys/%s/%s", table, kind), fmt.Sprintf(`{"type": %q}`, kind))
	}
	return v
}

// Spec returns the OpenAPI document that the server publishes, which covers what is mounted.
func (v *Vault) Spec(t testing.TB) string {
	t.Helper()
	return v.fetch(t, http.MethodGet, v.Endpoint+"/sys/internal/specs/openapi", "")
}
