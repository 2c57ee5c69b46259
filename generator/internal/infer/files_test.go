package infer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/templates/runtime/api"
)

// uploadTexts spells a resource whose create takes a body, and whose read answers with one.
func uploadTexts(request, response, create, more string) (specText, configText string) {
	write := `{requestBody: {content: {` + request + `}}, responses: {"204": {description: OK}}}`
	return paths("PUT /files/{name}", write, "GET /files/{name}", `{responses: {"200": {description: OK, content: {`+response+`}}}}`, "PUT /files/{name}/raw",
			`{requestBody: {content: {image/png: {}}}, responses: {"204": {description: OK}}}`),
		`resources: {file: {create: {call: "PUT /files/{name}"` + create + `}, read: "GET /files/{name}"` + more + `}}`
}

func TestFiles(t *testing.T) {
	form := func(properties string) string { return "multipart/form-data: {schema: " + object(properties) + "}" }
	json := func(properties string) string { return "application/json: {schema: " + object(properties) + "}" }
	const binary, asForm = "{type: string, format: binary}", ", media: multipart/form-data"
	for name, c := range map[string]struct{ request, response, create, more, want string }{
		"binary":            {request: form("logo: " + binary + ", note: STR"), want: "[{logo logo []}]"},
		"contentMediaType":  {request: form("logo: {contentMediaType: image/png}"), want: "[{logo logo [image/png]}]"},
		"base64 is a field": {request: form("logo: {type: string, contentMediaType: image/png, contentEncoding: base64}"), want: "[]"},
		"by its name":       {request: form("certFile: STR, profile: STR"), want: "[{cert_file certFile []}]"},
		"any part":          {request: form(`"<name>": ` + binary), want: "[{file * []}]"},
		"a name in use":     {request: form("file: " + binary + ", filePath: STR"), want: "[{file_upload file []}]"},
		"whole body":        {request: "image/png: {}, image/jpeg: {}", want: "[{file  [image/jpeg image/png]}]"},
		"any media":         {request: `"*/*": {schema: ` + binary + "}", want: "[{file  [*/*]}]"},
		"checksum":          {request: form("logo: " + binary), response: json("etag: STR, contentMD5: STR"), want: "[{logo logo []}] read contentMD5"},
		"checksum ignored":  {request: form("logo: " + binary), response: json("md5: STR"), more: ", attributes: {logo_sha256: {returned: never}}", want: "[{logo logo []}]"},
		"read back":         {request: form("value: STR, note: STR"), response: "application/octet-stream: {}", want: "[{value value []}] download value_sha256"},
		"own update": {request: form("logo: " + binary), more: `, attributes: {logo_sha256: {update: "PUT /files/{name}/raw"}}`,
			want: `[{logo logo []}] update [{logo  [image/png]}] {"logo_sha256":"{logo_sha256}"}`},
		"media keeps strings": {request: form("logo: " + binary), create: asForm, want: "[]"},
		"media with opt-in":   {request: form("logo: " + binary), create: asForm, more: ", opt_in: [file_uploads]", want: "[{logo logo []}]"},
	} {
		t.Run(name, func(t *testing.T) {
			if c.response == "" {
				c.response = json("size: INT")
			}
			specText, configText := uploadTexts(c.request, c.response, c.create, c.more)
			r := provider(t, specText, configText).Resources[0]
			got := fmt.Sprint(r.API.Create.Files)
			for _, file := range r.API.Create.Files {
				if read := r.Root.Child(file.HashField()).Traits.Read; read != "" {
					got += " read " + read
				}
			}
			if r.API.Read.Download != "" {
				got += " download " + r.API.Read.Download
			}
			for _, update := range r.API.AttributeUpdates {
				got += fmt.Sprint(" update ", update.Files, " ", update.Body)
			}
			same(t, "files", got, c.want)
			for _, reason := range r.Root.Reasons {
				if reason.IsNote {
					t.Errorf("there is a note: %s", reason.Decision)
				}
			}
		})
	}
}

func TestAnObjectInXMLIsNoFile(t *testing.T) {
	specText, configText := uploadTexts("application/xml: {schema: "+object("a: STR")+"}", "application/json: {schema: "+object("a: STR")+"}", "", "")
	if _, err := infer.Provider(load(t, specText, configText)); err == nil || !strings.Contains(err.Error(), "takes application/xml") {
		t.Errorf("got %v", err)
	}
}

func TestABundleShowsOnlyThatTheObjectExists(t *testing.T) {
	specText, configText := uploadTexts("image/png: {}", "multipart/mixed: {}", "", "")
	r := provider(t, specText, configText).Resources[0]
	if hash := r.Root.Child("file_sha256"); r.API.Read.Download == "" || hash.Traits.Returned != api.Never || hash.Sensitive {
		t.Errorf("the read downloads %q, and the hash is %s", r.API.Read.Download, summary(hash))
	}
}
