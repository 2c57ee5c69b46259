package client

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

const anyBytes = "application/octet-stream"

// Files holds a call's files, by the field that holds each one's hash.
type Files map[string]File

// File is the content of an upload.
type File struct {
	// Name is the last part of its path, if it has one.
	Name string
	Data []byte
	// Err says why it must not be sent.
	Err error
}

// attachment is a file as one request sends it.
type attachment struct {
	part, filename, media string
	data                  []byte
}

// takeFiles returns the files whose hashes a body holds, and the body without the fields that stand for
// files: logo_sha256, logo_filename and logo_content_type for the file logo. A declared file's Part is its name
// in a multipart form, or empty if the file is the whole body.
func (call Call) takeFiles(body value.Value) (value.Value, []attachment, error) {
	var attachments []attachment
	for _, declared := range call.Op.Files {
		take := func(field string) string {
			at := append(value.SplitPath(call.Op.Wrap), field)
			text := body.Get(at...).Text()
			body = body.Without(at...)
			return text
		}
		hash, filename, media := take(declared.HashField()), take(declared.FilenameField()), take(declared.MediaField())
		switch file, isGiven := call.Files[declared.HashField()]; {
		case declared.Part == "" && !isGiven:
			return body, nil, fmt.Errorf("%s: its body is a file, and the configuration gives none. Set %s_path", call.Op.Call, declared.Name)
		case declared.Part != "" && (hash == "" || !isGiven):
			// A form leaves the file out, as in an update that does not change it.
		case file.Err != nil:
			return body, nil, file.Err
		default:
			a := attachment{part: declared.Part, filename: cmp.Or(filename, file.Name, declared.Name), media: cmp.Or(media, mediaOf(file.Data, declared.Media)), data: file.Data}
			if a.part == api.AnyPart { // The API takes a part of any name, as the file's.
				a.part = a.filename
			}
			attachments = append(attachments, a)
		}
	}
	return body, attachments, nil
}

// mediaOf chooses a file's media type among those that the API takes: the one that its content shows, or
// else the first that is no range such as image/*. Its name has no say, so that moving it changes nothing.
func mediaOf(data []byte, allowed []string) string {
	sniffed, _, _ := strings.Cut(http.DetectContentType(data), ";")
	allowsSniffed := func(pattern string) bool {
		matches, _ := path.Match(pattern, sniffed) // a pattern that is not valid matches nothing
		// JSON and CSV look like plain text too, so that is no reason to pass over another type.
		return matches && (sniffed != api.PlainText || len(allowed) == 1)
	}
	if slices.ContainsFunc(allowed, allowsSniffed) {
		return sniffed
	}
	if i := slices.IndexFunc(allowed, func(media string) bool { return !strings.Contains(media, "*") }); i >= 0 {
		return allowed[i]
	}
	return anyBytes
}

// objectForDownload returns the object that stands for a file which a read has returned. The
// file may hold anything, even what looks like an error, so nothing else is made of it.
func (call Call) objectForDownload(data []byte) value.Value {
	sum := sha256.Sum256(data)
	return value.Map(map[string]value.Value{call.Op.Download: value.String(hex.EncodeToString(sum[:]))})
}

// quotedBlock is the step in which a file is searched for quotes. Any quote of twice that length holds a whole block.
const quotedBlock = 8

// findQuotedPassages calls found for each longer passage that a text has from the files. An API that
// refuses a file often quotes a line of it.
func (files Files) findQuotedPassages(text string, found func(from, to int)) {
	if len(files) == 0 {
		return
	}
	starts := map[string][]int{}
	for i := 0; i+quotedBlock <= len(text); i++ {
		starts[text[i:i+quotedBlock]] = append(starts[text[i:i+quotedBlock]], i)
	}
	for _, file := range files {
		for at := 0; at+quotedBlock <= len(file.Data); at += quotedBlock {
			block := file.Data[at : at+quotedBlock]
			if len(starts[string(block)]) == 0 {
				continue
			}
			// A place that has been found is not searched again, or a file of equal blocks would take for ever.
			starts[string(block)] = slices.DeleteFunc(starts[string(block)], func(start int) bool {
				// Widen the match by up to a block on each side. shift leads from a place in the text to that in the file.
				from, to, shift := start, start+quotedBlock, at-start
				for from > max(0, start-quotedBlock) && from+shift > 0 && text[from-1] == file.Data[from+shift-1] {
					from--
				}
				for to < min(len(text), start+2*quotedBlock) && to+shift < len(file.Data) && text[to] == file.Data[to+shift] {
					to++
				}
				if to-from < 2*quotedBlock {
					return false
				}
				found(from, to)
				return true
			})
		}
	}
}

// secrets returns the files that are short enough for a message to hold whole.
func (files Files) secrets() (texts []string) {
	for _, file := range files {
		if len(file.Data) > 0 && len(file.Data) <= maxScrubbed {
			texts = append(texts, string(file.Data))
		}
	}
	return texts
}
