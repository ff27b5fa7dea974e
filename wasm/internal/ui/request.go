package ui

// PageRequest is the effect of an action whose work belongs to the page's JavaScript.
type PageRequest struct {
	Name RequestName
	Arg  string
}

func (PageRequest) isEffect() {}

// RequestName says what a PageRequest asks for. It equals the action that caused the request.
type RequestName string

// The requests. Only the main page gets them, apart from RequestOpenPlayground.
const (
	// RequestShare asks for a link to the history. The page answers with "shared".
	RequestShare RequestName = "share"
	// RequestOptions asks for the list of saved work. The page answers with "earlier-work".
	RequestOptions RequestName = "options"
	// RequestRestore asks for the saved work whose id is Arg. The page answers with "open".
	RequestRestore RequestName = "restore"
	// RequestReset asks the page to save the present work, which has not changed yet.
	// The page then sends "restart" with the same Arg.
	RequestReset RequestName = "reset"
	// RequestHome is like RequestReset, but the page then sends "restart-home".
	RequestHome RequestName = "home"
	// RequestTheme asks the page to apply and remember the theme in Arg. It needs no answer.
	RequestTheme RequestName = "theme"
	// RequestLanguage says that the language has changed to Arg. It needs no answer.
	RequestLanguage RequestName = "language"
	// RequestOpenPlayground asks a widget's element to open its history on the main page.
	RequestOpenPlayground RequestName = "open-playground"
)

// RequestNames returns the name of every PageRequest.
func RequestNames() []RequestName {
	return []RequestName{
		RequestShare, RequestOptions, RequestRestore, RequestReset, RequestHome, RequestTheme, RequestLanguage,
		RequestOpenPlayground,
	}
}

// updatePage handles the actions whose work belongs to the page. A widget saves nothing, so it resets at once.
func (m *Model) updatePage(msg Message) (handled bool) {
	switch {
	case msg.Action == "reset" && !m.page:
		m.Update(Message{Action: "restart", Arg: msg.Arg})
	case msg.Action == "home" && !m.page:
		m.Update(Message{Action: "restart-home"})
	case msg.Action == "share", msg.Action == "options", msg.Action == "restore", msg.Action == "reset",
		msg.Action == "home", msg.Action == "open-playground":
		m.emit(PageRequest{RequestName(msg.Action), msg.Arg})
	default:
		return false
	}
	return true
}
