package requests

import (
	"crypto/md5"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/api"
)

const (
	png      = "\x89PNG\r\n\x1a\n\x00\xff the first picture"
	otherPNG = "\x89PNG\r\n\x1a\n\x00\xff another picture"
)

// store is an API with one photo, which a form uploads, and one blob, which is a whole body.
type store struct {
	sync.Mutex
	// content is nil while there is no object.
	content *string
	caption string
	form    *multipart.Form
	uploads int
	// refusals answer the next uploads.
	refusals []int
	// lacksDigest leaves the photo's checksum out, as if the server had not worked it out yet.
	lacksDigest bool
}

func startStore(t *testing.T) (*store, *harness.Workspace) {
	t.Parallel()
	s := &store{}
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	return s, depot(t).Workspace(t, "DEPOT_ENDPOINT="+server.URL, "DEPOT_API_KEY=plain-key")
}

func (s *store) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.Lock()
	defer s.Unlock()
	w.Header().Set("Content-Type", "application/json")
	var body io.Reader = r.Body
	switch r.Method {
	case http.MethodPost:
		file, _, err := r.FormFile("image")
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		body, s.form, s.caption = file, r.MultipartForm, r.FormValue("caption")
		fallthrough
	case http.MethodPut:
		data, _ := io.ReadAll(body)
		if s.uploads++; len(s.refusals) > 0 {
			w.WriteHeader(s.refusals[0])
			s.refusals = s.refusals[1:]
			fmt.Fprintf(w, `{"message": %q}`, "cannot parse near "+string(data[len(data)/4:]))
			return
		}
		s.content = new(string(data))
	case http.MethodPatch:
		var patch struct{ Caption string }
		_ = json.NewDecoder(body).Decode(&patch)
		s.caption = patch.Caption
	case http.MethodDelete:
		s.content = nil
		return
	}
	switch {
	case s.content == nil:
		w.WriteHeader(http.StatusNotFound)
		fmt.Fprint(w, `{"message": "not found"}`)
	case strings.HasPrefix(r.URL.Path, "/photos") && s.lacksDigest:
		fmt.Fprintf(w, `{"id": "1", "caption": %q}`, s.caption)
	case strings.HasPrefix(r.URL.Path, "/photos"):
		fmt.Fprintf(w, `{"id": "1", "caption": %q, "md5": "%x"}`, s.caption, md5.Sum([]byte(*s.content)))
	case r.Method == http.MethodGet:
		fmt.Fprint(w, *s.content)
	}
}

func (s *store) change(edit func()) {
	s.Lock()
	defer s.Unlock()
	edit()
}

func (s *store) holds(t *testing.T, content string, uploads int) {
	t.Helper()
	s.change(func() {
		same(t, "content and uploads", fmt.Sprintf("%q %d", *s.content, s.uploads), fmt.Sprintf("%q %d", content, uploads))
	})
}

func hashOf(content string) string { return fmt.Sprintf(`"%x"`, sha256.Sum256([]byte(content))) }

// terraformStops requires an apply that Terraform itself refuses, because a file is not as it was planned.
// Terraform plans again as it applies, and does not tell the provider what the first plan was.
func terraformStops(t *testing.T, w *harness.Workspace, phrase, argument string) {
	t.Helper()
	out, err := w.Command("apply", argument).CombinedOutput()
	if text := strings.Join(strings.Fields(string(out)), " "); err == nil || !strings.Contains(text, "inconsistent final plan") || !strings.Contains(text, phrase) {
		t.Fatalf("apply did not stop at %s: %s", phrase, out)
	}
}

func TestAFormUploadsAFile(t *testing.T) {
	s, w := startStore(t)
	const address = "depot_photo.it"
	photo := func(path, caption string) string {
		return resource("photo", `image_path = "`+path+`"`, `caption = "`+caption+`"`, `place = { city = "Oslo" }`)
	}
	w.Write(harness.Files{"a.png": png, "moved/b.png": png})
	w.Apply(photo("a.png", "first"))
	s.holds(t, png, 1)
	harness.Expect(t, w.State(address), "image_sha256", hashOf(png))
	s.change(func() {
		part := s.form.File["image"][0]
		same(t, "the file's part", part.Filename+" "+part.Header.Get("Content-Type"), "a.png image/png")
		same(t, "the other parts", fmt.Sprint(s.form.Value), `map[caption:[first] place:[{"city":"Oslo"}]]`)
	})

	moved := w.Plan(photo("moved/b.png", "first"))
	moved.Change(address).Is(harness.Update).Changes("image_path").LeavesUnknown()
	moved.Apply()
	w.Apply(photo("moved/b.png", "second"))
	s.holds(t, png, 1)

	w.Write(harness.Files{"moved/b.png": otherPNG})
	edited := w.Plan()
	edited.Change(address).Is(harness.Replace)
	edited.Apply()
	s.holds(t, otherPNG, 2)

	s.change(func() { s.content = new("changed outside") })
	w.Repair().Change(address).Is(harness.Replace)
	s.holds(t, otherPNG, 3)

	w.Reimport(address, "1")
	imported := w.Plan()
	imported.Says("cannot be compared")
	imported.Change(address).Is(harness.Update)
	imported.Apply()
	s.holds(t, otherPNG, 3)
	w.Write(harness.Files{"moved/b.png": png})
	w.Plan().Change(address).Is(harness.Replace)
}

func TestAFileThatIsNotThereYetReplacesOnlyOnProof(t *testing.T) {
	s, w := startStore(t)
	const address = "depot_photo.it"
	w.ApplyFails(resource("photo", `image_path = "a.png"`)).Says("image_path", "a.png")
	late := w.Plan()
	late.Change(address).LeavesUnknown("caption", "id", "image_sha256", "md5")
	w.Write(harness.Files{"a.png": png})
	s.change(func() { s.lacksDigest = true })
	late.Apply()
	s.change(func() { s.lacksDigest = false })
	w.NoChanges()

	unknown := w.Plan(`resource "terraform_data" "path" { input = "a.png" }`, resource("photo", `image_path = terraform_data.path.output`))
	unknown.Says("The file cannot be compared yet")
	unknown.Change(address).Is(harness.Update)
	unknown.Apply()

	w.Write(harness.Files{"b.png": otherPNG})
	w.Configure(`resource "terraform_data" "path" { input = "b.png" }`, resource("photo", `image_path = terraform_data.path.output`))
	terraformStops(t, w, "from Update to DeleteThenCreate", "-auto-approve")
	s.holds(t, png, 1)
	w.Plan().Change(address).Is(harness.Replace)
}

func TestAWholeBodyIsAFile(t *testing.T) {
	s, w := startStore(t)
	const address, text = "depot_blob.it", `{"error": "this file only looks like a failure"}` + "\n"
	blob := func(lines ...string) string { return resource("blob", append(lines, `name = "a"`)...) }
	s.change(func() { s.refusals = []int{http.StatusTooManyRequests} })
	w.Apply(blob(fmt.Sprintf("file_content = %q", text)))
	s.holds(t, text, 2)
	if strings.Contains(w.StateText(), "only looks like") {
		t.Error("state holds the content")
	}

	w.Write(harness.Files{"a": text})
	w.Apply(blob(`file_path = "a"`))
	s.holds(t, text, 2)

	s.change(func() { s.content = new("<html>changed outside") })
	w.Repair().Change(address).Is(harness.Update).Changes("file_sha256")
	w.Reimport(address, "a")
	w.Apply()
	s.holds(t, text, 3)

	w.Write(harness.Files{"a": "planned"})
	w.Plan().Change(address).Is(harness.Update).Changes("file_sha256")
	w.Write(harness.Files{"a": "edited after the plan"})
	terraformStops(t, w, "file_sha256", "saved.tfplan")
	w.NoChanges(blob(`file_path = "a"`, `lifecycle { ignore_changes = all }`))
	s.holds(t, text, 3)

	w.Apply(blob(`file_content_base64 = "AP8="`))
	s.holds(t, "\x00\xff", 4)
	w.Apply(blob(`file_content = ""`))
	s.holds(t, "", 5)
}

func TestAFileThatCannotBeSent(t *testing.T) {
	s, w := startStore(t)
	blob := func(lines ...string) string { return resource("blob", append(lines, `name = "a"`)...) }
	w.Write(harness.Files{"large": "", "keys": "the first line of the file\nthe vault opens with swordfish\n"})
	if err := os.Truncate(filepath.Join(w.Dir, "large"), api.MaxFileBytes+1); err != nil {
		t.Fatal(err)
	}
	w.PlanFails(blob()).Says("One of file_path, file_content and file_content_base64 is required")
	w.PlanFails(blob(`file_path = "keys"`, `file_content = "a"`)).Says("give the same file")
	w.PlanFails(blob(`file_path = "large"`)).Says("limit of 256 MiB")
	w.PlanFails(blob(`file_path = "."`)).Says("not a regular file")
	w.PlanFails(blob(`file_content_base64 = "%"`)).Says("not valid base64")
	w.PlanFails(blob(`file_path = "keys"`, `file_sha256 = `+hashOf("other"))).Says("not the file that was expected")

	s.change(func() { s.refusals = []int{http.StatusBadRequest} })
	w.Env = append(w.Env, "TF_LOG_PROVIDER=trace")
	w.ApplyFails(blob(`file_path = "keys"`)).Says("cannot parse near").Omits("swordfish")
}
