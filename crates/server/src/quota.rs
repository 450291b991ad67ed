//! Counts what each address holds, against a limit for each and one for all.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The address that a client is counted under. Whoever has an IPv6 address has all those with its first 64 bits.
pub fn counted_as(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[derive(Default)]
struct Counts {
    all: usize,
    each: BTreeMap<IpAddr, usize>,
}

#[derive(Clone)]
pub struct Quota {
    most: usize,
    most_each: usize,
    counts: Arc<Mutex<Counts>>,
}

/// One of what a quota counts, until it is dropped.
pub struct Permit {
    quota: Quota,
    address: IpAddr,
}

impl Quota {
    pub fn new(most: usize, most_each: usize) -> Self {
        Self {
            most,
            most_each,
            counts: Arc::default(),
        }
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take(&self, address: IpAddr) -> Option<Permit> {
        let (mut counts, address) = (self.counts(), counted_as(address));
        if counts.all >= self.most
            || counts.each.get(&address).copied().unwrap_or(0) >= self.most_each
        {
            return None;
        }
        counts.all += 1;
        *counts.each.entry(address).or_default() += 1;
        Some(Permit {
            quota: self.clone(),
            address,
        })
    }

    pub fn used(&self) -> usize {
        self.counts().all
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.quota.counts();
        counts.all -= 1;
        if let Some(held @ 2..) = counts.each.remove(&self.address) {
            counts.each.insert(self.address, held - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_its_share_however_it_is_written_and_gets_it_back() {
        let quota = Quota::new(3, 1);
        let take = |address: &str| quota.take(address.parse().unwrap());
        let held = [
            take("192.0.2.1"),
            take("2001:db8::1"),
            take("2001:db8:0:1::1"),
        ];
        assert!(held.iter().all(Option::is_some) && take("192.0.2.2").is_none());
        let [first, second, third] = held;
        drop(third);
        assert!(take("::ffff:192.0.2.1").is_none() && take("2001:db8::ffff").is_none());
        drop((first, second));
        assert!(take("::ffff:192.0.2.1").is_some());
        assert!(quota.used() == 0 && quota.counts().each.is_empty());
    }
}
