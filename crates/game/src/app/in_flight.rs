//! The requests that may yet change something on a server. One goes on when the screen that sent it has closed.

use super::host::Exchange;
use std::cell::RefCell;
use std::rc::Rc;
use switchback_net::api::Answer;

enum Request {
    Sent(Exchange),
    /// The answer is here until its sender takes it.
    Answered(Option<Answer>),
}

impl Request {
    /// Looks for the answer, and returns where it is kept if it has come.
    fn poll(&mut self) -> Option<&mut Option<Answer>> {
        if let Self::Sent(exchange) = self {
            *self = Self::Answered(Some(exchange()?));
        }
        match self {
            Self::Sent(_) => None,
            Self::Answered(answer) => Some(answer),
        }
    }
}

#[derive(Default)]
pub struct InFlight(RefCell<Vec<Rc<RefCell<Request>>>>);

impl InFlight {
    /// Returns the same exchange, which is followed to its end even if it is dropped.
    pub fn follow(&self, exchange: Exchange) -> Exchange {
        self.forget_answered();
        let request = Rc::new(RefCell::new(Request::Sent(exchange)));
        self.0.borrow_mut().push(request.clone());
        Box::new(move || request.borrow_mut().poll()?.take())
    }

    /// Whether every request has been answered, or has failed.
    pub fn is_settled(&self) -> bool {
        self.forget_answered();
        self.0.borrow().is_empty()
    }

    fn forget_answered(&self) {
        self.0
            .borrow_mut()
            .retain(|request| request.borrow_mut().poll().is_none());
    }
}
