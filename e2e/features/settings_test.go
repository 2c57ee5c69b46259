package features

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
)

func serveWidget(api *fake.Server) {
	api.Mount("/widgets", &fake.Collection{}).Put("1", json(`{"id": "1", "name": "a"}`))
}

// readAs reads the widget through a provider configuration of its own.
func readAs(alias string, lines ...string) string {
	return settings(append(lines, `alias = "`+alias+`"`)...) + "\n" +
		block(`data "acme_widget" "`+alias+`"`, `provider = acme.`+alias, `id = "1"`) + "\n"
}

func TestSettingsWithNamesThatAreTaken(t *testing.T) {
	api, w := start(t)
	serveWidget(api)
	w.ApplyOnly(readAs("other", `version_value = "2"`, `alias_value = "a"`, `count_value = 1`, `_ { source = "s" }`, `endpoint = "`+api.URL+`"`))
}

func TestCredentials(t *testing.T) {
	api, w := start(t)
	serveWidget(api)
	api.Handle("POST /oauth/token", func(r *fake.Request) fake.Reply {
		id, secret, _ := r.BasicAuth()
		return fake.Reply{JSON: json(`{"access_token": "for-%s-%s"}`, id, secret)}
	})
	w.Env = append(w.Env, "ACME_TOKEN=from-env")
	w.ApplyOnly(
		readAs("env"),
		readAs("bearer", `token = "t"`, `headers = { x-team = "red" }`),
		readAs("key", `token = ""`, `api_key = "k"`),
		readAs("basic", `username = "u"`, `password = "p"`),
		readAs("oauth", `client_id = "c"`, `client_secret = "s"`),
	)
	seen := map[string]bool{}
	for _, r := range api.Requests("GET") {
		seen[strings.TrimSpace(r.Header.Get("Authorization")+" "+r.URL.RawQuery+r.Header.Get("X-Team"))] = true
	}
	same(t, "credentials", fmt.Sprint(seen), "map[Basic dTpw:true Bearer for-c-s:true Bearer from-env:true Bearer t red:true key=k:true]")
}

func TestRefusedCredentialsAreNamedAndNotShown(t *testing.T) {
	api, w := start(t)
	api.Handle("GET /widgets/1", func(r *fake.Request) fake.Reply {
		return fake.Error(http.StatusUnauthorized, "not valid: "+r.RequestURI)
	})
	w.Env = append(w.Env, "ACME_API_KEY=key-for-no-log", "TF_LOG_PROVIDER=TRACE")
	w.PlanFails(data("widget", `id = "1"`)).Says("401", "api_key (ACME_API_KEY)", "HTTP request").Omits("key-for-no-log")
}

func TestCredentialsDoNotFollowARedirect(t *testing.T) {
	api, w := start(t)
	other := fake.NewServer()
	defer other.Close()
	serveWidget(other)
	api.Handle("GET /widgets/1", func(r *fake.Request) fake.Reply { return pointTo(http.StatusFound, other.URL+r.RequestURI) })
	w.ApplyOnly(readAs("it", `token = "private"`, `api_key = "private"`, `headers = { x-team = "private" }`))
	followed := other.Last("GET")
	same(t, "leaked", strings.Contains(fmt.Sprint(followed.URL, followed.Header), "private"), false)
}

func TestCertificates(t *testing.T) {
	_, w := start(t)
	api := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, json(`{"id": "1", "maxSize": %d}`, len(r.TLS.PeerCertificates)).String())
	}))
	api.TLS = &tls.Config{ClientAuth: tls.RequestClientCert}
	api.StartTLS()
	defer api.Close()
	// The server's own pair serves as the client's too.
	key, err := x509.MarshalPKCS8PrivateKey(api.TLS.Certificates[0].PrivateKey)
	same(t, "error", err, nil)
	w.Write(harness.Files{
		"cert.pem": string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: api.Certificate().Raw})),
		"key.pem":  string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})),
	})
	w.Env = append(w.Env, "ACME_ENDPOINT="+api.URL)
	w.PlanFails(readAs("it")).Says("certificate")
	w.ApplyOnly(readAs("unchecked", `insecure = true`),
		readAs("mutual", `ca_cert_pem = file("cert.pem")`, `client_cert_pem = file("cert.pem")`, `client_key_pem = file("key.pem")`))
	harness.Expect(t, w.State("data.acme_widget.unchecked"), "max_size", "0")
	harness.Expect(t, w.State("data.acme_widget.mutual"), "max_size", "1")
}

func TestRateLimit(t *testing.T) {
	api, w := start(t)
	serveWidget(api)
	arrivals := make(chan time.Time, 11)
	api.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		arrivals <- time.Now()
		return next(r)
	})
	w.NoChanges(settings(`rate = 5`), data("widget", `count = 11`, `id = "1"`))
	same(t, "requests", len(arrivals), 11)
	first := <-arrivals
	for len(arrivals) > 1 {
		<-arrivals
	}
	same(t, "spread over about two seconds", (<-arrivals).Sub(first) > time.Second, true)
}

func TestUnknownSettingNeverFallsBack(t *testing.T) {
	fallback, w := start(t)
	api := fake.NewServer()
	defer api.Close()
	widgets := api.Mount("/widgets", &fake.Collection{})
	config := func(trigger string) string {
		return block(`resource "terraform_data" "late"`, `input = "`+api.URL+`"`, `triggers_replace = `+trigger) + "\n" +
			settings(`endpoint = terraform_data.late.output`) + "\n" + resource("widget", `name = "a"`)
	}
	w.ApplyOnly(config("1"))
	same(t, "widgets", len(widgets.IDs()), 1)
	w.PlanFails(config("2")).Says("not known until apply (endpoint)", "-target")
	same(t, "requests to the environment's endpoint", len(fallback.Requests()), 0)
}
