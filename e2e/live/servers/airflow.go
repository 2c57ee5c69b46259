//go:build unix

package servers

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Airflow is Airflow's API server on SQLite. No scheduler runs, and it has no DAG.
type Airflow struct{ Server }

// StartAirflow runs an Airflow until the test ends.
func StartAirflow(t testing.TB) *Airflow {
	t.Helper()
	home, port, password := t.TempDir(), freePorts(t, 1)[0], rand.Text()
	passwords := filepath.Join(home, "passwords.json")
	must(t, os.WriteFile(passwords, fmt.Appendf(nil, `{"operator": %q}`, password), 0o600))
	env := []string{
		"HOME=" + home, "AIRFLOW_HOME=" + home, "PATH=" + os.Getenv("PATH"),
		"AIRFLOW__CORE__LOAD_EXAMPLES=False",
		"AIRFLOW__CORE__SIMPLE_AUTH_MANAGER_USERS=operator:admin",
		"AIRFLOW__CORE__SIMPLE_AUTH_MANAGER_PASSWORDS_FILE=" + passwords,
		"AIRFLOW__API_AUTH__JWT_SECRET=" + rand.Text() + rand.Text() + rand.Text(),
	}
	command := func(args ...string) *exec.Cmd {
		cmd := exec.Command(program(t, "airflow"), args...)
		cmd.Dir, cmd.Env = home, env
		return cmd
	}
	if output, err := command("db", "migrate").CombinedOutput(); err != nil {
		t.Fatalf("airflow db migrate: %v\n%s", err, output)
	}
	a := &Airflow{Server{Endpoint: "http://127.0.0.1:" + port, scheme: "Bearer", client: newClient(&http.Transport{})}}
	// With one worker the server is one process, so killing it leaves nothing behind.
	start(t, command("api-server", "--apps", "core", "--workers", "1", "--host", "127.0.0.1", "--port", port)).
		await(t, func() bool { return a.Answers("/openapi.json") })
	a.Token = a.Do(t, "POST /auth/token", fmt.Sprintf(`{"username": "operator", "password": %q}`, password)).Field("access_token").Text()
	return a
}

// Spec returns the OpenAPI document that the server publishes.
func (a *Airflow) Spec(t testing.TB) string {
	t.Helper()
	return a.fetch(t, http.MethodGet, a.Endpoint+"/openapi.json", "")
}
