package lifecycle

import (
	"net/http"
	"strings"

	"github.com/providergen/providergen/templates/runtime/client"
)

// identityInPlainText returns the parts of the identity that a create's reply gives as plain
// text, which is the new object's id or its URL. A sentence, or a word that only
// repeats the status such as "OK", is neither. Nor is the text of a 202, which may be a job's id.
func (o *object) identityInPlainText(response *client.Response) map[string]string {
	text := response.Body.Text()
	isStatus := func(status int) bool {
		return strings.EqualFold(strings.TrimRight(text, ".!"), http.StatusText(status))
	}
	mayBeJob := response.Status == http.StatusAccepted || o.API.Create.StartsJob()
	isMessage := len(strings.Fields(text)) != 1 || isStatus(http.StatusOK) || isStatus(http.StatusCreated)
	if !o.API.Create.AnswersInText() || mayBeJob || isMessage {
		return nil
	}
	if parts := client.MatchLocation(o.API.Read, text); parts != nil {
		return parts
	}
	return map[string]string{o.API.Identity[len(o.API.Identity)-1]: text}
}
