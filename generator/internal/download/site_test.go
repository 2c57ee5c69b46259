package download_test

import (
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/providergen/providergen/generator/internal/download"
)

func serve(t *testing.T) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch filepath.Base(r.URL.Path) {
		case "missing":
			http.NotFound(w, r)
		case "broken":
			w.WriteHeader(http.StatusBadGateway)
		case "page":
			fmt.Fprint(w, "\n<!DOCTYPE html>")
		case "loop":
			http.Redirect(w, r, r.URL.String(), http.StatusFound)
		case "astray":
			w.Header().Set("Location", "http://%zz/?"+r.URL.RawQuery)
			w.WriteHeader(http.StatusFound)
		case "huge":
			w.Header().Set("Content-Length", "999999999")
		case "short":
			w.Header().Set("Content-Length", "9")
		case "slow":
			<-r.Context().Done()
		default:
			fmt.Fprint(w, "{}")
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestFailuresNameTheirCauseAndNoSecret(t *testing.T) {
	origin := strings.Replace(serve(t), "://", "://me:SECRET@", 1)
	for path, want := range map[string]string{
		"/missing": "/missing?format=json&sig=REDACTED: the server answered 404 Not Found",
		"/page":    "this is a web page",
		"/loop":    "redirects more than 10 times",
		"/astray":  "Location header",
		"/huge":    "larger than the limit of 128 MiB",
		"/short":   "cannot fetch all of it",
		"/slow":    "longer than the limit of 50ms",
		"/%zz":     "not a valid URL",
	} {
		timeout := download.Timeout
		if path == "/slow" {
			timeout = 50 * time.Millisecond
		}
		_, err := download.Open(origin+path+"?sig=SECRET&format=json#SECRET", timeout)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "SECRET") {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}

func TestFileNames(t *testing.T) {
	origin := serve(t)
	for path, want := range map[string]string{
		"": "openapi.json", "/v3/api-docs?SECRET": "api-docs.json", "/a/Pets.YML": "Pets.YML", "/..%5C..%5Cmain.go": "main.go.json",
		"/a%20'b'$(c).yaml": "a-b-c-.yaml", "/nul.json": "openapi.json", "/.git": "git.json",
	} {
		site, err := download.Open(origin+path, download.Timeout)
		if err != nil {
			t.Fatal(err)
		}
		if got := filepath.Base(site.Path); got != want || strings.Contains(site.URL, "SECRET") || strings.Contains(site.URL, "'") {
			t.Errorf("%s is saved as %s from %s, want %s", path, got, site.URL, want)
		}
	}
}

func TestOnlyAMissingOrUnsafeFileLetsTheSpecBeJudged(t *testing.T) {
	site, err := download.Open(serve(t)+"/v1/api.json", download.Timeout)
	if err != nil {
		t.Fatal(err)
	}
	read := func(name string) error {
		_, err := site.Read(filepath.Join(filepath.Dir(site.Path), name))
		return err
	}
	for _, name := range []string{"missing", "../../outside.yaml", ".git/config", "main.go"} {
		if err := read(name); !errors.Is(err, fs.ErrNotExist) || site.Err != nil {
			t.Errorf("%s: %v, and the site has %v", name, err, site.Err)
		}
	}
	if err := read("broken"); err == nil || site.Err == nil {
		t.Errorf("a 502 gives %v, and the site has %v", err, site.Err)
	}
}
