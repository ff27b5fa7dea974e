package ui

import (
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/ui/session"
)

// Frame is the delay with which Wake asks for the display's next frame.
const Frame = session.Frame

// What goes into a Model and comes out of it, so that the browser's side needs only this package.
type (
	Action  = action.Action
	Message = action.Message

	Effect         = effect.Effect
	CopyField      = effect.CopyField
	CopyText       = effect.CopyText
	Download       = effect.Download
	Event          = effect.Event
	Failed         = effect.Failed
	FetchTemplates = effect.FetchTemplates
	Focus          = effect.Focus
	HidePopover    = effect.HidePopover
	PageRequest    = effect.PageRequest
	Reject         = effect.Reject
	RequestName    = effect.RequestName
	Resolve        = effect.Resolve
	ScrollToPrompt = effect.ScrollToPrompt
	SetBeforeCaret = effect.SetBeforeCaret
	SetField       = effect.SetField
)

// The requests. Only the main page gets them, apart from RequestOpenPlayground and RequestHandIn.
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
	// RequestHandIn asks any element for a link to its history. It answers with "handed-in".
	RequestHandIn RequestName = "hand-in"
)

// RequestNames returns the name of every PageRequest.
func RequestNames() []RequestName {
	return []RequestName{
		RequestShare, RequestOptions, RequestRestore, RequestReset, RequestHome, RequestTheme, RequestLanguage,
		RequestOpenPlayground, RequestHandIn,
	}
}
