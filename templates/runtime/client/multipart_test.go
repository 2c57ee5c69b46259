package client

import (
	"bytes"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestThePartsOfAForm(t *testing.T) {
	call := Call{
		Op: api.Operation{
			Call: "POST /a", Media: "multipart/form-data", Wrap: "meta", Body: `{"note": "# Hi"}`,
			Files:     []api.File{{Name: "a", Part: "a"}, {Name: "unset", Part: "unset"}},
			Encodings: map[string]api.Encoding{"form note": {Media: "text/markdown"}},
		},
		Body:  value.MustParse(`{"a_sha256": "1", "a_filename": "x\"\r\nX-Evil: 1", "size": 2}`),
		Files: Files{"a_sha256": {Data: []byte("\x00\xff")}},
	}
	data, contentType, err := call.encodeBody()
	if err != nil {
		t.Fatal(err)
	}
	_, parameters, _ := mime.ParseMediaType(contentType)
	var got []string
	reader := multipart.NewReader(bytes.NewReader(data), parameters["boundary"])
	for part, err := reader.NextPart(); err == nil; part, err = reader.NextPart() {
		content, _ := io.ReadAll(part)
		got = append(got, fmt.Sprintf("%s|%s|%s|%q", part.FormName(), part.FileName(), part.Header.Get("Content-Type"), content))
	}
	want := `meta||application/json|"{\"size\":2}" note||text/markdown|"# Hi" a|x%22%0D%0AX-Evil: 1|application/octet-stream|"\x00\xff"`
	if strings.Join(got, " ") != want {
		t.Errorf("got %s\nwant %s", got, want)
	}

	call.Body = call.Body.With("a_content_type", value.String("a/b\r\nX-Evil: 1"))
	if _, _, err := call.encodeBody(); err == nil {
		t.Error("a media type with a line break was sent")
	}
}

func TestEveryQuoteOfSixteenBytesIsFound(t *testing.T) {
	const file = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	for from := range len(file) - 16 {
		for to := from + 16; to <= len(file); to++ {
			text := []byte("near <" + file[from:to] + ">")
			Files{"a": {Data: []byte(file)}}.findQuotedPassages(string(text), func(from, to int) { copy(text[from:], strings.Repeat("*", to-from)) })
			if want := "near <" + strings.Repeat("*", to-from) + ">"; string(text) != want {
				t.Fatalf("got %s, want %s", text, want)
			}
		}
	}
}
