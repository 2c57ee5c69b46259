//go:build unix

package servers

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// GiteaAdmin is the user that a Gitea's token belongs to.
const GiteaAdmin = "operator"

// giteaSettings keeps Gitea on loopback and off the network.
const giteaSettings = `
[security]
INSTALL_LOCK = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = %[1]s
ROOT_URL = http://127.0.0.1:%[1]s/
DISABLE_SSH = true
OFFLINE_MODE = true
[cron.update_checker]
ENABLED = false
[webhook]
ALLOWED_HOST_LIST = loopback
[log]
LEVEL = Warn
`

// Gitea is a running Gitea. Its tokens go in "Authorization: token ...".
type Gitea struct {
	Server
	// URL is the root of the site.
	URL string
}

// StartGitea runs a Gitea until the test ends.
func StartGitea(t testing.TB) *Gitea {
	t.Helper()
	port := freePorts(t, 1)[0]
	home := newGiteaHome(t, fmt.Sprintf(giteaSettings, port))
	home.run(t, "migrate")
	home.run(t, "admin", "user", "create", "--admin", "--must-change-password=false",
		"--username", GiteaAdmin, "--email", GiteaAdmin+"@example.com", "--password", rand.Text())
	token := home.run(t, "admin", "user", "generate-access-token", "--raw", "--scopes", "all", "--username", GiteaAdmin)

	g := &Gitea{URL: "http://127.0.0.1:" + port}
	g.Server = Server{Endpoint: g.URL + "/api/v1", Token: token, scheme: "token", client: newClient(&http.Transport{})}
	start(t, home.command("web")).await(t, func() bool { return g.Answers("/user") })
	return g
}

// Spec returns the Swagger document that the server publishes.
func (g *Gitea) Spec(t testing.TB) string {
	t.Helper()
	return g.fetch(t, http.MethodGet, g.URL+"/swagger.v1.json", "")
}

// KnowsClient reports whether an OAuth2 application has a secret. Gitea checks
// the secret before it looks at the token that it is asked about.
func (g *Gitea) KnowsClient(t testing.TB, id, secret string) bool {
	t.Helper()
	request, err := http.NewRequest(http.MethodPost, g.URL+"/login/oauth/introspect", nil)
	must(t, err)
	request.SetBasicAuth(id, secret)
	response, err := g.client.Do(request)
	must(t, err)
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}

// giteaHome is the folder that Gitea works in, and the account that it runs as.
type giteaHome struct {
	dir, program, user string
	credential         *syscall.Credential
}

func newGiteaHome(t testing.TB, settings string) *giteaHome {
	t.Helper()
	dir, err := os.MkdirTemp("", "gitea") // other users cannot enter t.TempDir
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	account, err := user.Current()
	must(t, err)
	h := &giteaHome{dir: dir, program: program(t, "gitea"), user: account.Username}
	must(t, os.WriteFile(filepath.Join(dir, "app.ini"), []byte(settings), 0o600))
	if os.Geteuid() == 0 {
		h.giveToNobody(t)
	}
	return h
}

// giveToNobody is needed because Gitea refuses to run as root. The program is
// copied too, since root's own folders are closed to other users.
func (h *giteaHome) giveToNobody(t testing.TB) {
	t.Helper()
	nobody, err := user.Lookup("nobody")
	must(t, err)
	uid, _ := strconv.Atoi(nobody.Uid)
	gid, _ := strconv.Atoi(nobody.Gid)
	h.user, h.credential = nobody.Username, &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	must(t, os.Chown(h.dir, uid, gid))
	must(t, os.Chown(filepath.Join(h.dir, "app.ini"), uid, gid))

	// Were the copy written by this process, a parallel test's fork could hold it open: "text file busy".
	copied := filepath.Join(h.dir, "gitea")
	must(t, exec.Command("install", "-m", "755", h.program, copied).Run())
	h.program = copied
}

func (h *giteaHome) command(args ...string) *exec.Cmd {
	cmd := exec.Command(h.program, append([]string{"--work-path", h.dir, "--config", filepath.Join(h.dir, "app.ini")}, args...)...)
	cmd.Dir, cmd.Env = h.dir, []string{"HOME=" + h.dir, "USER=" + h.user, "PATH=" + os.Getenv("PATH")}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: h.credential}
	return cmd
}

// run returns the last word that a command prints.
func (h *giteaHome) run(t testing.TB, args ...string) string {
	t.Helper()
	output, err := h.command(args...).CombinedOutput()
	if err != nil {
		t.Fatalf("gitea %s, as %s in %s: %v\n%s", args[0], h.user, h.dir, err, output)
	}
	text := strings.TrimSpace(string(output))
	return text[strings.LastIndexAny(text, " \n")+1:]
}
