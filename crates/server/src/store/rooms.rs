//! Which server holds each room. Each server writes only its own rows, so these writers take no turns.

use super::{Result, Store, now};

/// Milliseconds for which a room is taken to be open after its server last said so.
const LEASE: i64 = 180_000;

/// A server that holds rooms.
#[derive(Clone)]
pub struct Holder {
    /// Where the other servers reach it.
    pub address: String,
    /// What they show it, to be believed about whom a connection is for.
    pub pass: String,
}

impl Store {
    pub async fn claim_room(&self, name: &str, holder: &Holder) -> Result<()> {
        sql!("INSERT INTO rooms (name, server, pass, expires_at) VALUES ($1, $2, $3, $4) ON CONFLICT (name) DO UPDATE SET expires_at = $4",
            name, &holder.address, &holder.pass, now() + LEASE).execute(&mut *self.read().await?).await?;
        Ok(())
    }

    pub async fn forget_closed_rooms(&self) -> Result<()> {
        sql!("DELETE FROM rooms WHERE expires_at < $1", now())
            .execute(&mut *self.read().await?)
            .await?;
        Ok(())
    }

    pub async fn holder_of(&self, name: &str) -> Result<Option<Holder>> {
        let row = rows!("SELECT server, pass FROM rooms WHERE name = $1", name)
            .fetch_optional(&mut *self.read().await?)
            .await?;
        Ok(row.map(|(address, pass)| Holder { address, pass }))
    }
}
