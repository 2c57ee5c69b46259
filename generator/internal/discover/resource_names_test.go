package discover

import (
	"fmt"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
)

// named is an operation in Google's style. Its path has one parameter, or else plain ones that are not declared.
type named struct{ call, id, pattern, query, request, response string }

func loadNamed(t *testing.T, nameDescription string, operations ...named) *spec.Document {
	t.Helper()
	content := func(schema string) string {
		return fmt.Sprintf(`content: {application/json: {schema: {$ref: "#/components/schemas/%s"}}}`, schema)
	}
	paths := map[string]string{}
	for _, op := range operations {
		method, path, _ := strings.Cut(op.call, " ")
		var parameters []string
		if op.pattern != "" {
			name := strings.Trim(path[strings.Index(path, "{"):strings.Index(path, "}")], "{+")
			parameters = append(parameters, fmt.Sprintf("{in: path, name: %s, required: true, schema: {type: string, pattern: %q}}", name, op.pattern))
		}
		if name, description, _ := strings.Cut(op.query, " "); name != "" {
			parameters = append(parameters, fmt.Sprintf("{in: query, name: %s, description: %q, schema: {type: string}}", name, description))
		}
		request := ""
		if op.request != "" {
			request = "requestBody: {" + content(op.request) + "}, "
		}
		paths[path] += fmt.Sprintf("    %s: {operationId: %q, parameters: [%s], %sresponses: {200: {description: OK, %s}}}\n",
			strings.ToLower(method), op.id, strings.Join(parameters, ", "), request, content(op.response))
	}
	text := "openapi: 3.0.3\ninfo: {title: Test, version: '1'}\npaths:\n"
	for path, item := range paths {
		text += fmt.Sprintf("  %q:\n%s", path, item)
	}
	doc, err := spec.Load(writeFile(t, "api.yaml", text+fmt.Sprintf(`
components:
  schemas:
    book: {properties: {name: {type: string, description: %q}, title: {type: string}, author: {type: string}}}
    page: {properties: {name: {type: string}, text: {type: string}}}
    empty: {type: object}
    creation: {properties: {bookId: {type: string}, book: {$ref: "#/components/schemas/book"}}}
    change: {properties: {updateMask: {type: string}, book: {$ref: "#/components/schemas/book"}}}
    operation: {properties: {name: {type: string}, done: {type: boolean}, error: {type: object}, response: {type: object}}}
`, nameDescription)))
	must(t, err)
	return doc
}

// addressing sums up how a resource is addressed.
func addressing(r *model.Resource) string {
	create, update := r.API.Create, r.API.Update
	parts := []string{r.API.Read.Call, r.API.ImportFormat(), "name " + string(r.Root.Child("name").Mode), fmt.Sprint(create.Query), create.Body}
	if create.Wait != nil {
		parts = append(parts, create.Wait.Call)
	}
	if update.Exists() {
		parts = append(parts, fmt.Sprintf("mask %s %t", update.Mask, update.MaskInBody))
	}
	return strings.Join(strings.Fields(strings.ReplaceAll(strings.Join(parts, " "), "map[]", "")), " ")
}

func TestResourceNames(t *testing.T) {
	const format, shelf, book = "Has the form shelves/{shelf}/books/{book}.", "shelves/[^/]+", "shelves/[^/]+/books/[^/]+"
	for name, c := range map[string]struct {
		description string
		operations  []named
		want        string
	}{
		"forms in the path": {"", []named{
			{call: "POST /v1/{parent=shelves/*}/books", query: "bookId", request: "book", response: "book"},
			{call: "GET /v1/{name=shelves/*/books/*}", response: "book"}, {call: "DELETE /v1/{name=shelves/*/books/*}", response: "empty"},
			{call: "PATCH /v1/{book.name=shelves/*/books/*}", query: "update_mask", request: "book", response: "book"},
		}, "GET /v1/{parent=shelves/*}/books/{book_id} <parent>/books/<book_id> name computed map[bookId:{book_id}] mask update_mask false"},
		"patterns, beside another kind": {"", []named{
			{call: "POST /v1/{parent}/books", pattern: shelf, query: "bookId If not set, one is generated.", request: "book", response: "operation"},
			{call: "GET /v1/{name}", pattern: book + "/pages/[^/]+", response: "page"},
			{call: "GET /v1/{name_1}", pattern: book, response: "book"}, {call: "DELETE /v1/{name}", pattern: book, response: "operation"},
		}, "GET /v1/{parent=shelves/*}/books/{name} <parent>/books/<name> name computed map[bookId:{book_id}] GET /v1/{*=**/operations/**}"},
		"lost patterns, and a read that is described for another kind": {"Caller-specified.", []named{
			{call: "POST /v1/{parent}/books", id: "library.shelves.books.create", request: "book", response: "book"},
			{call: "GET /v1/{name}", id: "library.shelves.books.pages.get", response: "page"},
			{call: "DELETE /v1/{name}", id: "library.shelves.books.delete", response: "empty"},
		}, "GET /v1/{+parent}/books/{name} <parent>/books/<name> name optional_computed"},
		"created at its name": {"", []named{
			{call: "PUT /v1/{+name}", id: "create", pattern: book, request: "book", response: "book"},
			{call: "GET /v1/{+name}", pattern: book, response: "book"}, {call: "DELETE /v1/{+name}", pattern: book, response: "empty"},
		}, "GET /v1/{parent=shelves/*}/books/{book} <parent>/books/<book> name computed mask false"},
		"plain parameters": {format + " It is ignored on create.", []named{
			{call: "POST /v1/shelves/{shelf}/books", request: "book", response: "book"},
			{call: "GET /v1/shelves/{shelf}/books/{book}", response: "book"}, {call: "DELETE /v1/shelves/{shelf}/books/{book}", response: "empty"},
		}, "GET /v1/shelves/{shelf}/books/{name} <shelf>/<name> name computed"},
		"plain parameters, no comments, and operations": {"", []named{
			{call: "POST /v1/shelves/{shelf}/books", query: "bookId", request: "book", response: "operation"},
			{call: "GET /v1/shelves/{shelf}/books/{book}", response: "book"}, {call: "DELETE /v1/shelves/{shelf}/books/{book}", response: "empty"},
		}, "GET /v1/shelves/{shelf}/books/{book_id} <shelf>/<book_id> name computed map[bookId:{book_id}] GET /v1/{*=**/operations/**}"},
		"plain parameters, no comments, and a mask": {"", []named{
			{call: "POST /v1/shelves/{shelf}/books", query: "bookId", request: "book", response: "book"},
			{call: "GET /v1/shelves/{shelf}/books/{book}", response: "book"}, {call: "DELETE /v1/shelves/{shelf}/books/{book}", response: "empty"},
			{call: "PATCH /v1/shelves/{shelf}/books/{book}", query: "updateMask", request: "book", response: "book"},
		}, "GET /v1/shelves/{shelf}/books/{book_id} <shelf>/<book_id> name computed map[bookId:{book_id}] mask updateMask false"},
		"the id and the mask beside the object": {"", []named{
			{call: "POST /v1/{parent=shelves/*}/books", request: "creation", response: "book"},
			{call: "GET /v1/{name=shelves/*/books/*}", response: "book"}, {call: "DELETE /v1/{name=shelves/*/books/*}", response: "empty"},
			{call: "PATCH /v1/{name=shelves/*/books/*}", request: "change", response: "book"},
		}, `GET /v1/{parent=shelves/*}/books/{book_id} <parent>/books/<book_id> name computed {"bookId":"{book_id}"} mask updateMask true`},
		"no parent": {"Output only.", []named{
			{call: "POST /v1/books", request: "book", response: "book"},
			{call: "GET /v1/{name=books/*}", response: "book"}, {call: "DELETE /v1/{name=books/*}", response: "empty"},
		}, "GET /v1/books/{name} <name> name computed"},
	} {
		t.Run(name, func(t *testing.T) {
			doc := loadNamed(t, c.description, c.operations...)
			proposal, err := Propose(doc, Options{Name: "acme", Spec: "api.yaml"})
			must(t, err)
			if strings.Join(proposal.Resources, " ") != "book" {
				t.Fatalf("want only a book:\n%s", proposal.YAML)
			}
			if got := addressing(inferFrom(t, doc, string(proposal.YAML))); got != c.want {
				t.Errorf("\n got %s\nwant %s", got, c.want)
			}
		})
	}
}

func inferFrom(t *testing.T, doc *spec.Document, text string) *model.Resource {
	t.Helper()
	cfg, err := config.Parse(config.FileName, []byte(text))
	must(t, err)
	provider, err := infer.Provider(doc, cfg)
	must(t, err)
	return provider.Resources[0]
}

func TestTheSpecsOwnSpellingOfAWholeNameWorks(t *testing.T) {
	doc := loadNamed(t, "",
		named{call: "POST /v1/{+parent}/books", query: "bookId", request: "book", response: "book"},
		named{call: "GET /v1/{+name}", pattern: "^shelves/[^/]+/books/[^/]+$", response: "book"})
	const entry = `{version: 1, spec: api.yaml, provider: {name: acme}, resources: {book: {create: "POST /v1/{+parent}/books", read: "GET /v1/{+name}", %s}}}`
	for keys, want := range map[string]string{
		"opt_in: resource_names":    "GET /v1/{+parent}/books/{book_id} <parent>/books/<book_id> name computed map[bookId:{book_id}]",
		"opt_in: []":                "GET /v1/{name=shelves/*/books/*} <name> name optional_computed",
		`identity: {"+name": name}`: "GET /v1/{name=shelves/*/books/*} <name> name optional_computed",
	} {
		if got := addressing(inferFrom(t, doc, fmt.Sprintf(entry, keys))); got != want {
			t.Errorf("with %s:\n got %s\nwant %s", keys, got, want)
		}
	}
}
