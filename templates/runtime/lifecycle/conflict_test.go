package lifecycle

import (
	"testing"

	"github.com/providergen/providergen/templates/runtime/value"
)

func TestIfMatch(t *testing.T) {
	const put = "PUT /things/1 "
	tagged := func(tag string) step { return found.with("Etag", tag) }
	zipped, weak, echo := tagged(`"1-gzip"`), tagged(`W/"1"`), answer(get, 200, renamed)
	for name, test := range map[string]struct {
		isRequired bool
		script     []step
		name, err  string
	}{
		"a proxy's suffix": {false, []step{zipped, answer(put+`"1"`, 204, ""), echo}, "b", ""},
		"no spelling works": {false, []step{
			zipped, answer(put+`"1"`, 412, ""), zipped, answer(put+`"1-gzip"`, 412, ""), zipped, answer("PUT /things/1", 204, ""), echo,
		}, "b", ""},
		"overtaken behind a proxy": {false, []step{zipped, answer(put+`"1"`, 412, ""), tagged(`"2-gzip"`), answer(put+`"2"`, 204, ""), echo}, "b", ""},
		"a plain tag is kept":      {false, []step{tagged(`"1"`).always(), answer(put+`"1"`, 412, "").always()}, "a", "412"},
		"weakened by a proxy":      {true, []step{weak, answer(put+`W/"1"`, 412, ""), weak, answer(put+`"1"`, 204, ""), echo}, "b", ""},
		"required without a tag":   {true, []step{found, answer(put+"*", 204, ""), echo}, "b", ""},
		"in the object":            {true, []step{answer(get, 200, `{"id": "1", "name": "a", "etag": "x"}`), answer(put+"x", 204, ""), echo}, "b", ""},
	} {
		run(t, name, func(t *testing.T) {
			operations := addressedBy("id")
			operations.Update.NeedsIfMatch, operations.Read.ETag = test.isRequired, "etag"
			result, err := things(t, operations, test.script...).Update(t.Context(), rename)
			expect(t, result.State, "name", test.name, err, test.err)
		})
	}
}

func TestADeleteThatIsOvertakenTakesTheNewETag(t *testing.T) {
	run(t, "", func(t *testing.T) {
		operations := addressedBy("id")
		operations.Delete.NeedsIfMatch = true
		_, err := things(t, operations, found.with("Etag", `"1"`), answer(`DELETE /things/1 "1"`, 412, ""),
			found.with("Etag", `"2"`), answer(`DELETE /things/1 "2"`, 204, ""), answer(get, 404, "{}")).Delete(t.Context(), stored)
		if err != nil {
			t.Error(err)
		}
	})
}

func TestPlainTextThatLeadsToNoObjectIsNotKept(t *testing.T) {
	run(t, "", func(t *testing.T) {
		operations := addressedBy("id")
		operations.Create.Accept = "text/plain"
		result, err := things(t, operations, answer("POST /things", 201, "success"), answer("GET /things/success", 404, "{}").always()).
			Create(t.Context(), Change{Config: value.MustParse(`{"name": "a"}`)})
		expect(t, result.State, "id", "", err, MayExistMessage)
	})
}

func TestOnlyAnIDOrAURLInPlainTextIdentifiesAnObject(t *testing.T) {
	for text, isID := range map[string]bool{"1": true, "/things/1": true, "Created": false, "OK.": false, "made thing 1": false} {
		run(t, text, func(t *testing.T) {
			operations, script := addressedBy("id"), []step{answer("POST /things", 201, text)}
			id, problem := "", MayExistMessage
			if operations.Create.Accept = "text/plain"; isID {
				script, id, problem = append(script, found), "1", ""
			}
			result, err := things(t, operations, script...).Create(t.Context(), Change{Config: value.MustParse(`{"name": "a"}`)})
			expect(t, result.State, "id", id, err, problem)
		})
	}
}
